#pragma once

#include "check/recording/replay.h"

namespace mangala {

/// Runs `proveLessons`. A proof, a recorded game and a random game are each a chain of calls that
/// keeps only one copy of an external engine busy. So in the meantime, other threads play the games
/// of the later steps, which fills the cache of answers.
/// Returns the recorded games, as replayed from their stored boards. Returns nothing for a built-in
/// game, for a run with one thread, and if the engine has crashed or hung.
std::optional<ReplayedGames> warmUpDuring(const std::function<void()>& proveLessons,
                                          const Pack& pack, const RulesLock* lock);

} // namespace mangala
