#pragma once

#include "game/description.h"
#include "games/trax/rules.h"

namespace mangala::trax {

inline constexpr std::string_view caveBan = "cave";

Description describe(const Rules& rules);

/// The values of the game's own facts.
Values factsOf(const Rules& rules, const Layout& before, Player mover, Placement placement,
               const Turn& turn);

} // namespace mangala::trax
