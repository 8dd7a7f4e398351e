#pragma once

#include "engine/engine.h"
#include "games/crossword/tiles.h"

#include <span>

namespace mangala::crossword {

/// Up to 24 letters of five bits each, the first in the highest, so that it sorts as a word does.
struct Spelling {
  std::uint64_t head = 0;
  std::uint64_t tail = 0;

  static constexpr int lettersEach = 12;

  /// The place must be empty.
  void put(int place, std::uint64_t letter) {
    (place < lettersEach ? head : tail) |= letter << shiftOf(place);
  }
  /// 0 past the end.
  Tile at(int place) const { return ((place < lettersEach ? head : tail) >> shiftOf(place)) & 31; }
  auto operator<=>(const Spelling&) const = default;

private:
  static int shiftOf(int place) { return 5 * (lettersEach - 1 - place % lettersEach); }
};

struct WordList {
  /// In order, and each once.
  std::vector<Spelling> words;
  /// What was left out or guessed at, and why.
  std::vector<FileNote> notes{};
  /// Its comments before the first word. A licence may ask that they go wherever the list does.
  std::string notice{};

  bool has(std::span<const Tile> word) const;
};

/// Takes UTF-8 with plain line ends, and U+FFFD where bytes were no character.
/// docs/games.md says what a line may hold.
WordList readWordList(std::string_view text, const TileSet& tiles);

} // namespace mangala::crossword
