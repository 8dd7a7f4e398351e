#pragma once

#include "games/sowing/rules.h"

namespace mangala::sowing {

/// Laps, captures and endings, for both seats. Each holds the game's own number of stones.
std::vector<Position> edgeCasesOf(const Rules& rules);

} // namespace mangala::sowing
