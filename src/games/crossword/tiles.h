#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mangala::crossword {

/// A letter by its place in the alphabet, from 1. On the board, 0 is an empty square, and a blank
/// is its letter with `asBlank` added.
using Tile = std::uint8_t;

/// In a rack.
inline constexpr Tile blank = 30;
/// In another player's rack, as a viewer sees it.
inline constexpr Tile hidden = 31;
inline constexpr Tile asBlank = 32;

constexpr Tile letterOf(Tile tile) {
  return tile % asBlank;
}

/// What a tile on the board was in the rack.
constexpr Tile kindOf(Tile tile) {
  return tile >= asBlank ? blank : tile;
}

/// How many there are of each kind.
using Tiles = std::array<std::uint8_t, asBlank>;

struct TileSet {
  std::u32string_view capitals;
  std::u32string_view smalls;
  /// By tile, so that a blank is worth nothing as any letter.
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

/// A capital is a tile, and a small letter a blank.
inline std::optional<Tile> tileOf(const TileSet& set, char32_t character) {
  for (const auto letters : {set.capitals, set.smalls}) {
    if (const auto at = letters.find(character); at != std::u32string_view::npos) {
      return static_cast<Tile>(at + 1 + (letters.data() == set.smalls.data() ? asBlank : 0));
    }
  }
  return std::nullopt;
}

} // namespace mangala::crossword
