#include "games/tictactoe/rules.h"

#include <algorithm>
#include <array>

namespace mangala::tictactoe {
namespace {

constexpr std::array<std::array<int, 3>, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

/// Whether the player holds both other cells of some line through `cell`.
bool completesLine(const Board& board, Player player, int cell) {
  return std::ranges::any_of(lines, [&](const auto& line) {
    return std::ranges::count(line, cell) == 1 && std::ranges::all_of(line, [&](int other) {
             return other == cell || board[other] == markOf(player);
           });
  });
}

std::vector<int> completingCells(const Board& board, Player player, int holding) {
  std::vector<int> cells;
  for (int cell = 0; cell < cellCount; ++cell) {
    if (board[cell] == holding && completesLine(board, player, cell)) {
      cells.push_back(cell);
    }
  }
  return cells;
}

auto surplusOfCrosses(const Board& board) {
  return std::ranges::count(board, markOf(1)) - std::ranges::count(board, markOf(2));
}

} // namespace

std::vector<int> winningCells(const Board& board, Player player) {
  return completingCells(board, player, markOf(player));
}

std::vector<int> threats(const Board& board, Player player) {
  return completingCells(board, player, emptyCell);
}

std::optional<Player> winnerOf(const Board& board) {
  for (const Player player : {1, 2}) {
    if (!winningCells(board, player).empty()) {
      return player;
    }
  }
  if (std::ranges::count(board, emptyCell) == 0) {
    return nobody;
  }
  return std::nullopt;
}

Player moverOf(const Board& board) {
  if (winnerOf(board)) {
    return nobody;
  }
  return surplusOfCrosses(board) == 0 ? 1 : 2;
}

std::string_view impossibility(const Board& board) {
  const auto surplus = surplusOfCrosses(board);
  if (surplus != 0 && surplus != 1) {
    return "x starts, so x has as many marks as o, or one more";
  }
  const Player due = surplus == 0 ? 1 : 2;
  if (!winningCells(board, due).empty()) {
    return "a mark was placed after the game was won";
  }
  return {};
}

} // namespace mangala::tictactoe
