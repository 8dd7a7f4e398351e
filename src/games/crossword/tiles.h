#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mangala::crossword {

/// A letter's position in the alphabet, from 1. On the board, 0 is an empty square, and a blank is
/// its letter plus `asBlank`.
using Tile = std::uint8_t;

/// A blank in a rack, which has no letter yet.
inline constexpr Tile blank = 30;
/// A tile in another player's rack, which the viewer cannot see.
inline constexpr Tile hidden = 31;
inline constexpr Tile asBlank = 32;

constexpr Tile letterOf(Tile tile) {
  return tile % asBlank;
}

/// Returns the rack tile that a tile on the board came from: its letter, or `blank`.
constexpr Tile kindOf(Tile tile) {
  return tile >= asBlank ? blank : tile;
}

/// The number of tiles of each kind.
using Tiles = std::array<std::uint8_t, asBlank>;

struct TileSet {
  std::u32string_view capitals;
  std::u32string_view smalls;
  /// Points, indexed by `Tile`. The entries for blanks are 0.
  std::array<std::uint8_t, std::size_t{2} * asBlank> values;
  Tiles counts;
};

inline constexpr int tilesInAll = 100;

// clang-format off
inline constexpr TileSet english{
    U"ABCDEFGHIJKLMNOPQRSTUVWXYZ", U"abcdefghijklmnopqrstuvwxyz",
    {0, 1, 3, 3, 2,  1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10},
    {0, 9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2,  1, 6, 4, 6, 4, 2, 2, 1, 2,  1, 0, 0, 0, 2}};

inline constexpr TileSet turkish{
    U"ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", U"abcçdefgğhıijklmnoöprsştuüvyz",
    {0,  1, 3, 4, 4, 3, 1, 7, 5, 8, 5, 2, 1, 10, 1, 1, 2, 1, 2, 7, 5, 1, 2, 4, 1, 2, 3, 7, 3, 4},
    {0, 12, 2, 2, 2, 2, 8, 1, 1, 1, 1, 4, 7,  1, 7, 7, 4, 5, 3, 1, 1, 6, 3, 2, 5, 3, 2, 1, 2, 2, 2}};
// clang-format on

/// Parses a letter. A capital is an ordinary tile, and a lower-case letter is a blank.
inline std::optional<Tile> tileOf(const TileSet& set, char32_t character) {
  for (const auto letters : {set.capitals, set.smalls}) {
    if (const auto at = letters.find(character); at != std::u32string_view::npos) {
      return static_cast<Tile>(at + 1 + (letters.data() == set.smalls.data() ? asBlank : 0));
    }
  }
  return std::nullopt;
}

} // namespace mangala::crossword
