#pragma once

#include "replay/played.h"
#include "search/prover.h"

namespace mangala {

/// Tries every legal move, at every turn of the lesson. Its tasks must be valid. If a reply cannot
/// be played or a proof is too large, that is reported and the result has no position.
PlayedLesson playOut(Prover& prover, const Lesson& lesson, const Position& position,
                     Diagnostics& diagnostics);

Diagnostic overBudget(const Prover& prover, const Span& task);

} // namespace mangala
