#include "games/tictactoe/notation.h"

#include "core/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala::tictactoe {
namespace {

constexpr std::string_view separators = " \t\r\n,|/[]()";

/// Whether the text, if it is divided at all, is divided where the rows end.
bool keepsRows(std::string_view text) {
  auto groups = split(text, "\r\n|/[]()");
  std::erase_if(groups, [](auto group) { return split(group, separators).empty(); });
  groups = groups.size() > 1 ? groups : split(text, separators);
  std::size_t cells = 0;
  int rows = 0;
  for (const auto group : groups) {
    for (const auto word : split(group, separators)) {
      cells += word.size();
    }
    rows += cells % 3 == 0 ? 1 : 0;
  }
  return groups.size() == 1 || rows == 3;
}

} // namespace

Result<Board> parseMarks(std::string_view text) {
  const std::string shape = "write `start`, nine marks such as `xo.......`, or nine numbers: 7 for "
                            "empty, 0 for x and 1 for o";
  // One notation or the other: among letters, a 0 is more likely a slip for o than x's number.
  const bool isLetters = text.find_first_of("xXoO.") != std::string_view::npos;
  const std::string_view symbols = isLetters ? "xo." : "017";
  Board board;
  for (const auto word : split(text, separators)) {
    for (const char symbol : lowerCase(word)) {
      const auto at = symbols.find(symbol);
      if (at == std::string_view::npos) {
        return Failure{fmt::format("{} is not part of a board", quote(word)), shape};
      }
      board.push_back(at == 2 ? emptyCell : static_cast<int>(at));
    }
  }
  if (board.size() != cellCount) {
    return Failure{fmt::format("a board has 9 cells, not {}", board.size()), shape};
  }
  if (!keepsRows(text)) {
    return Failure{.message = "the board is not divided into rows of 3",
                   .help = "write the rows from the top, as in `xo./.x./...`",
                   .formerReading = fmt::format("{}", fmt::join(board, ""))};
  }
  if (const auto reason = impossibility(board); !reason.empty()) {
    return Failure{"no game reaches this board", std::string(reason)};
  }
  return board;
}

Result<int> parseCell(const Board& board, std::string_view text) {
  const auto cell = parseInteger(trim(text));
  if (!cell || *cell < 0 || *cell >= cellCount) {
    return Failure{fmt::format("{} is not a cell", quote(text)),
                   "the cells are indices 0–8, row by row from the top left"};
  }
  if (winnerOf(board)) {
    return Failure{"the game is over on this board", "take the last mark back"};
  }
  if (board[*cell] != emptyCell) {
    return Failure{fmt::format("the cell at index {} is taken", *cell), "play an empty cell"};
  }
  return *cell;
}

char letterOf(int mark) {
  if (mark == emptyCell) {
    return '.';
  }
  return mark == markOf(1) ? 'x' : 'o';
}

} // namespace mangala::tictactoe
