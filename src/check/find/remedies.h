#pragma once

#include "check/replay/played.h"

/// Short searches for a change that would make a broken lesson work. Each has a small fixed budget,
/// and ignores `proofNodes`.
namespace mangala {

/// The working board that is the fewest small edits away from the lesson's board.
std::optional<Position> nearestWorkingBoard(const Game& game, const PlayedLesson& lesson);

/// For a task that cannot be forced in time, a slightly larger `within` that is enough.
std::optional<int> leastWorkingWithin(const Game& game, const PlayedLesson& lesson);

} // namespace mangala
