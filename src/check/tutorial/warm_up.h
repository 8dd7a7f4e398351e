#pragma once

#include "pack/pack.h"

#include <future>

namespace mangala {

/// A proof, a recorded game and a random game are each a chain of calls that keeps only one copy of
/// an external engine busy. So while the lessons are proved, other threads play the games of the
/// later steps, only to fill the cache of answers. Destroying a future waits for its thread.
/// The result is empty for a built-in game, and for a run with one thread.
std::vector<std::future<void>> startWarmingUp(const Pack& pack, const RulesLock* lock);

} // namespace mangala
