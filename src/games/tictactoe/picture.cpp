#include "games/tictactoe/picture.h"

#include <algorithm>

namespace mangala::tictactoe {

Picture paintBoard(const Board& board, std::optional<int> played) {
  constexpr int size = 336;
  const auto line = winningCells(board, winnerOf(board).value_or(nobody));
  Picture picture(size, size);
  picture.box({size / 2.0, size / 2.0}, {size, size}, 28, {"#24454a"});
  for (int cell = 0; cell < cellCount; ++cell) {
    const int row = cell / 3;
    const double x = 64 + 104 * (cell % 3);
    const double y = 64 + 104 * row;
    const auto ring = std::ranges::count(line, cell) == 1 ? colours::landing : "";
    picture.box({x, y}, {92, 92}, 16, {"#16302f", cell == played ? colours::played : ring, 5});
    if (board[cell] == markOf(1)) {
      picture.cross({x, y}, 22, {"none", "#f0b35b", 10});
    } else if (board[cell] == markOf(2)) {
      picture.circle({x, y}, 24, {"none", "#7cc7c0", 10});
    }
  }
  return picture;
}

} // namespace mangala::tictactoe
