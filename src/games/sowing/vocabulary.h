#pragma once

#include "game/game.h"
#include "games/sowing/rules.h"

namespace mangala::sowing {

Vocabulary vocabularyOf(const Rules& rules);

/// The values of the game's own facts, for a turn played from `pit` on `before`.
Values factsOf(const Rules& rules, const Board& before, int pit, const Turn& turn);
Values laterFactsOf(const Rules& rules, const Board& before, int pit, const Turn& turn);

} // namespace mangala::sowing
