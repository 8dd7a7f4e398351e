#pragma once

#include "game/outcome.h"

/// Tic-tac-toe. Cells 0–8 run row by row from the top left. Player 1 (x) starts, the players
/// take turns to mark an empty cell, and three marks in a line win. A full board is a draw.
namespace mangala::tictactoe {

inline constexpr int cellCount = 9;
inline constexpr int emptyCell = 7;

/// 0 for player 1's mark, 1 for player 2's, or `emptyCell`.
using Board = std::vector<int>;

inline int markOf(Player player) {
  return player - 1;
}

/// The cells of the player's complete lines, in rising order.
std::vector<int> winningCells(const Board& board, Player player);

/// The empty cells that would complete a line of the player's.
std::vector<int> threats(const Board& board, Player player);

/// Absent while play goes on.
std::optional<Player> winnerOf(const Board& board);

Player moverOf(const Board& board);

/// Why no game could reach this board; empty if one could.
std::string_view impossibility(const Board& board);

} // namespace mangala::tictactoe
