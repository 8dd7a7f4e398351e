#include "engine/grid.h"

#include "base/strings.h"

#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view separators = " \t\r\n,|/[]()";

bool keepsRows(std::string_view text, Grid grid) {
  auto groups = split(text, "\r\n|/[]()");
  std::erase_if(groups, [](auto group) { return split(group, separators).empty(); });
  groups = groups.size() > 1 ? groups : split(text, separators);
  std::size_t cells = 0;
  int rows = 0;
  for (const auto group : groups) {
    for (const auto word : split(group, separators)) {
      cells += word.size();
    }
    rows += cells % grid.columns == 0 ? 1 : 0;
  }
  return groups.size() == 1 || rows == grid.rows;
}

} // namespace

CellLayout squareLayout(Grid grid) {
  CellLayout layout{.movesAreCells = true};
  for (int index = 0; index < grid.columns * grid.rows; ++index) {
    layout.cells.push_back({"square", index % grid.columns, index / grid.columns});
    layout.cells.back().number = index + 1;
  }
  return layout;
}

Result<std::vector<int>> readGrid(std::string_view text, Grid grid, std::string_view symbols,
                                  const std::string& help) {
  std::vector<int> board;
  for (const auto word : split(text, separators)) {
    for (const char symbol : lowerCase(word)) {
      if (symbols.find(symbol) == std::string_view::npos) {
        return Failure{fmt::format("{} is not part of a board", quote(word)), help};
      }
      board.push_back(static_cast<int>(symbols.find(symbol)));
    }
  }
  if (const int cells = grid.columns * grid.rows; std::ssize(board) != cells) {
    return Failure{fmt::format("a board has {} cells, not {}", cells, board.size()), help};
  }
  if (!keepsRows(text, grid)) {
    return Failure{.message = fmt::format("the board is not divided into rows of {}", grid.columns),
                   .help = "write the rows from the top, with `/` between them"};
  }
  return board;
}

} // namespace mangala
