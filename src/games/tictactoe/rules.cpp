#include "games/tictactoe/rules.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace mangala::tictactoe {
namespace {

constexpr std::array<std::array<int, 3>, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

/// Keeps the cells that lie on a line whose other two cells hold the player's marks.
std::vector<int> completing(const Board& board, Player player, std::vector<int> cells) {
  std::erase_if(cells, [&](int cell) {
    return std::ranges::none_of(lines, [&](const auto& line) {
      return std::ranges::count(line, cell) == 1 && std::ranges::all_of(line, [&](int other) {
               return other == cell || board[other] == markOf(player);
             });
    });
  });
  return cells;
}

auto surplusOfCrosses(const Board& board) {
  return std::ranges::count(board, markOf(1)) - std::ranges::count(board, markOf(2));
}

} // namespace

std::vector<int> cellsHolding(const Board& board, int mark) {
  std::vector<int> cells(cellCount);
  std::iota(cells.begin(), cells.end(), 0);
  std::erase_if(cells, [&](int cell) { return board[cell] != mark; });
  return cells;
}

std::vector<int> winningCells(const Board& board, Player player) {
  return completing(board, player, cellsHolding(board, markOf(player)));
}

std::vector<int> threats(const Board& board, Player player) {
  return completing(board, player, cellsHolding(board, emptyCell));
}

Position positionOf(const Board& board) {
  for (const Player player : {1, 2}) {
    if (!winningCells(board, player).empty()) {
      return {board, nobody, player};
    }
  }
  if (std::ranges::count(board, emptyCell) == 0) {
    return {board, nobody, nobody};
  }
  return {board, surplusOfCrosses(board) == 0 ? 1 : 2};
}

std::string_view whyUnreachable(const Board& board) {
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
