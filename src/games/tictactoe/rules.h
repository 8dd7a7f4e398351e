#pragma once

#include "games/opponent.h"

/// Tic-tac-toe. Cells 0–8 run row by row from the top left. Player 1 (x) starts, the players
/// take turns to mark an empty cell, and three marks in a line win. A full board is a draw.
namespace mangala::tictactoe {

inline constexpr int side = 3;
inline constexpr int cellCount = side * side;
inline constexpr int emptyCell = 7;

/// 0 for player 1's mark, 1 for player 2's, or `emptyCell`.
using Board = std::vector<int>;

inline int markOf(Player player) {
  return player - 1;
}

std::vector<int> cellsHolding(const Board& board, int mark);
/// The cells of the player's complete lines, in rising order.
std::vector<int> winningCells(const Board& board, Player player);
/// The empty cells that would complete a line of the player's.
std::vector<int> threats(const Board& board, Player player);
/// Infers from the board who is to move, or who has won.
Position positionOf(const Board& board);
/// Why no game could reach this board; empty if one could.
std::string_view whyUnreachable(const Board& board);

} // namespace mangala::tictactoe
