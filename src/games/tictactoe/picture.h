#pragma once

#include "game/picture.h"
#include "games/tictactoe/rules.h"

namespace mangala::tictactoe {

/// Marks the cell that is played, and any winning line.
Picture paintBoard(const Board& board, std::optional<int> played);

} // namespace mangala::tictactoe
