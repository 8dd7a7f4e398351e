#pragma once

#include "engine/engine.h"
#include "games/crossword/tiles.h"

#include <span>

namespace mangala::crossword {

/// Up to 24 letters of five bits each, the first in the highest bits, so it sorts alphabetically.
struct Spelling {
  std::uint64_t head = 0;
  std::uint64_t tail = 0;

  static constexpr int lettersEach = 12;

  /// Sets the letter at `place`, which must still be empty.
  void put(int place, std::uint64_t letter) {
    (place < lettersEach ? head : tail) |= letter << shiftOf(place);
  }
  /// Returns 0 past the end of the word.
  Tile at(int place) const { return ((place < lettersEach ? head : tail) >> shiftOf(place)) & 31; }
  auto operator<=>(const Spelling&) const = default;

private:
  static int shiftOf(int place) { return 5 * (lettersEach - 1 - place % lettersEach); }
};

struct WordList {
  /// Sorted, without duplicates.
  std::vector<Spelling> words;
  /// Which lines of the file were skipped or guessed at, and why.
  std::vector<FileNote> notes{};
  /// The comments before the first word. A licence may require them in every copy of the list.
  std::string notice{};

  bool has(std::span<const Tile> word) const;
};

/// Parses a word list. The text must be UTF-8 with LF line endings, and with U+FFFD for invalid
/// bytes. docs/games.md says what a line may hold.
WordList readWordList(std::string_view text, const TileSet& tiles);

} // namespace mangala::crossword
