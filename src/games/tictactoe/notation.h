#pragma once

#include "games/tictactoe/rules.h"

namespace mangala::tictactoe {

/// Nine numbers (7 empty, 0 and 1 the players) or nine marks, as in `xo.......`.
Result<Board> parseMarks(std::string_view text);

/// The index of a cell that can be played.
Result<int> parseCell(const Board& board, std::string_view text);

/// `x`, `o` or `.`.
char letterOf(int mark);

} // namespace mangala::tictactoe
