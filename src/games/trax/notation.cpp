#include "games/trax/notation.h"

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

/// Detects the old notation, which named the tile by a letter (`A1C`), and could put the row first.
bool isOldNotation(std::string_view word) {
  if (word.size() < 3 || std::string_view("csudlr").find(word.back()) == std::string_view::npos) {
    return false;
  }
  word.remove_suffix(1);
  const auto rowFirst = take(word, digits);
  const auto column = take(word, alphabet);
  const auto row = take(word, digits);
  return word.empty() && !column.empty() && rowFirst.empty() != row.empty();
}

} // namespace

std::string cellName(Cell cell) {
  return pointName({cell.x, cell.y});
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
  if (isOldNotation(word)) {
    return Failure{quote(trim(text)) + " is in the old Trax notation, which is not read",
                   "write the game in today's, which begins with `@0+` or `@0/`"};
  }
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

} // namespace mangala::trax
