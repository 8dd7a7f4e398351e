#pragma once

#include "check/replay/played.h"

/// Short searches for what would make a broken lesson work. Each has a small budget of its own,
/// whatever `proofNodes` is.
namespace mangala {

/// The fewest small edits away from the lesson's own board.
std::optional<Position> nearestWorkingBoard(const Game& game, const PlayedLesson& lesson);

/// For a task that cannot be forced in time, a slightly larger `within` in which it can.
std::optional<int> leastWorkingWithin(const Game& game, const PlayedLesson& lesson);

} // namespace mangala
