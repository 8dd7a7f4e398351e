#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

namespace mangala {

/// Fills in each attempt's `line`. Under a task about perfect play, that is best play to the end of
/// the game. After any other failing move, it is the opponent's win in one, if they have it.
void addLines(Prover& prover, PlayedLesson& lesson);

} // namespace mangala
