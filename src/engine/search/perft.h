#pragma once

#include "base/workers.h"
#include "engine/game.h"

#include <cstdint>

namespace mangala {

/// The number of move sequences of exactly that length. An extra turn is a move of its own, and so
/// is each outcome of chance.
std::uint64_t perft(const Game& game, const Position& position, int depth,
                    const Workers& workers = {});

} // namespace mangala
