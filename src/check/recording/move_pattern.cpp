#include "check/recording/move_pattern.h"

#include <algorithm>

namespace mangala {
namespace {

bool isLower(char c) {
  return c >= 'a' && c <= 'z';
}

bool isUpper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

std::string patternOfWord(std::string_view word) {
  if (word.size() > 2 && std::ranges::none_of(word, isDigit)) {
    return std::ranges::all_of(word, isLower) ? std::string(word) : "Word";
  }
  std::string pattern;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char c = word[i];
    // A capital before a digit is a column, and any other capital is a kind of piece.
    const bool isColumn = isUpper(c) && i + 1 < word.size() && isDigit(word[i + 1]);
    if (!isDigit(c) || !pattern.ends_with('0')) {
      pattern += isDigit(c) ? '0' : isLower(c) || isColumn ? 'a' : c;
    }
  }
  return pattern;
}

} // namespace

std::string patternOfMove(std::string_view move) {
  std::string pattern;
  while (!move.empty()) {
    const auto end = std::ranges::find_if_not(
        move, [](char c) { return isLower(c) || isUpper(c) || isDigit(c); });
    const std::size_t length = end - move.begin();
    pattern += length > 0 ? patternOfWord(move.substr(0, length)) : std::string(1, move.front());
    move.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return pattern;
}

} // namespace mangala
