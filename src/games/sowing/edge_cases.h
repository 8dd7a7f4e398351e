#pragma once

#include "games/sowing/rules.h"

namespace mangala::sowing {

/// Laps, captures and endings, for both seats. Each holds the game's own number of stones.
std::vector<Position> edgeCasesOf(const Rules& rules);

/// The position with some of one pit's stones moved to its owner's store.
std::vector<Position> withFewerStones(const Rules& rules, const Position& position);

std::vector<Position> withOneStoneMoved(const Rules& rules, const Position& position);

} // namespace mangala::sowing
