#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

namespace mangala {

/// Fills in `Attempt::line` for the lesson. For a task about perfect play, the line is best play to
/// the end of the game. For any other failing move, the line is the opponent's win in one, if there
/// is one.
void addContinuations(Prover& prover, PlayedLesson& lesson);

} // namespace mangala
