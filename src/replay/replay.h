#pragma once

#include "replay/played.h"
#include "search/prover.h"

namespace mangala {

/// For the game of a valid setup, with its budget.
Prover proverFor(const Setup& setup);

/// Plays each example, and every legal move of the lesson.
PlayedRule replayRule(Prover& prover, const Rule& rule, Diagnostics& diagnostics);
PlayedLesson replayLesson(Prover& prover, const Lesson& lesson, Diagnostics& diagnostics);

} // namespace mangala
