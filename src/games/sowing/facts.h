#pragma once

#include "game/description.h"
#include "games/sowing/rules.h"

namespace mangala::sowing {

Description describe(const Rules& rules);

/// The values of the game's own facts, for a turn played from `pit` on `before`.
Values factsOf(const Rules& rules, const Board& before, int pit, const Turn& turn);

} // namespace mangala::sowing
