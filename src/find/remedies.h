#pragma once

#include "replay/played.h"
#include "search/prover.h"

/// Short searches for what would make a broken lesson work.
namespace mangala {

/// The fewest small edits away from the lesson's own board.
std::optional<Position> nearestWorkingBoard(const Game& game, const PlayedLesson& lesson);

/// For a task that cannot be forced in time, a slightly larger `within` in which it can.
std::optional<int> leastWorkingWithin(Prover& prover, const PlayedLesson& lesson);

} // namespace mangala
