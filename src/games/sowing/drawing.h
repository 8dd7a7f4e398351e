#pragma once

#include "game/engine.h"
#include "games/sowing/rules.h"

namespace mangala::sowing {

/// The board for a terminal. `lifted` marks a pit about to be played, `turn` one just played.
std::string drawBoard(const Rules& rules, const Board& board, std::optional<int> lifted,
                      const Turn* turn, DrawingStyle style);

} // namespace mangala::sowing
