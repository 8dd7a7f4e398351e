#include "games/trax/notation.h"

#include <fmt/format.h>

namespace mangala::trax {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

/// Takes the characters of a set off the front.
std::string_view take(std::string_view& text, std::string_view set) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(set));
  text.remove_prefix(taken.size());
  return taken;
}

/// Holds move numbers to the moves, so that a paste that lost one is not taken for another game.
class Numbering {
public:
  bool accepts(int number, int movesBefore) {
    countsMoves_ = countsMoves_ && number == movesBefore + 1;
    countsPairs_ = countsPairs_ && 2 * (number - 1LL) == movesBefore;
    return countsMoves_ || countsPairs_;
  }

private:
  bool countsMoves_ = true;
  bool countsPairs_ = true;
};

} // namespace

std::string columnName(int x) {
  std::string name;
  for (int left = x + 1; left > 0; left = (left - 1) / 26) {
    name.insert(name.begin(), static_cast<char>('A' + (left - 1) % 26));
  }
  return name.empty() ? "@" : name;
}

std::string cellName(Cell cell) {
  return columnName(cell.x) + std::to_string(cell.y + 1);
}

std::string moveName(Placement placement) {
  return cellName(placement.cell) + static_cast<char>(placement.shape);
}

Result<Placement> parsePlacement(std::string_view text) {
  constexpr std::size_t longestName = 4;
  const std::string word = lowerCase(trim(text));
  std::string_view rest = word;
  const auto column = take(rest, word.starts_with('@') ? "@" : alphabet);
  const auto row = take(rest, digits);
  const bool isCell = !column.empty() && column.size() <= (column[0] == '@' ? 1 : longestName) &&
                      !row.empty() && row.size() <= (row[0] == '0' ? 1 : longestName);
  if (!isCell || (rest != "+" && rest != "/" && rest != "\\")) {
    return Failure{
        quote(trim(text)) + " is not a move",
        isCell && (rest.empty() || alphabet.find(rest[0]) != std::string::npos || rest[0] == '@')
            ? "it has no shape; a shell and YAML keep a `\\` only in single quotes"
            : "write a column, a row and `+`, `/` or `\\`, as in `@0/` or `B2+`"};
  }
  Placement placement{{0, -1}, static_cast<Shape>(rest[0])};
  for (const char letter : column) {
    placement.cell.x = letter == '@' ? 0 : 26 * placement.cell.x + letter - 'a' + 1;
  }
  placement.cell = placement.cell + Cell{-1, parseInteger(row).value()};
  return placement;
}

Result<Names> splitMoves(std::string_view text) {
  // Web pages join a number to its move with a no-break space.
  const std::string plain = replaceAll(std::string(text), "\u00A0", " ");
  Names moves;
  Numbering numbering;
  bool awaitsMove = false;
  for (std::string_view word : split(plain, " \t\r\n,")) {
    std::string_view rest = word;
    const auto number = take(rest, digits);
    if (!number.empty() && (rest.empty() || rest[0] == '.' || rest[0] == ')')) {
      if (awaitsMove ||
          !numbering.accepts(parseInteger(number).value_or(0), static_cast<int>(moves.size()))) {
        return Failure{fmt::format("move {} is numbered {}", moves.size() + 1, quote(number)),
                       "a move is missing or repeated, or the numbers are wrong"};
      }
      awaitsMove = true;
      word = rest.substr(rest.empty() ? 0 : 1);
    }
    if (!word.empty()) {
      moves.emplace_back(word);
      awaitsMove = false;
    }
  }
  if (awaitsMove) {
    return Failure{fmt::format("move {} is missing after its number", moves.size() + 1),
                   "add the move, or remove the number"};
  }
  return moves;
}

} // namespace mangala::trax
