#pragma once

#include "game/vocabulary.h"
#include "games/trax/rules.h"

namespace mangala::trax {

inline constexpr std::string_view caveBan = "cave";

Vocabulary vocabularyOf(const Rules& rules);

/// The values of the game's own facts.
Values factsOf(const Rules& rules, const Layout& before, Player mover, Placement placement,
               const Turn& turn);
Values laterFactsOf(const Layout& before, Placement placement, const Turn& turn);

} // namespace mangala::trax
