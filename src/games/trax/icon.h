#pragma once

#include "games/trax/rules.h"

#include <string>

/// An icon is a layout written as one line of text. Its normalized form is the same for every
/// rotation and reflection of the layout.
namespace mangala::trax {

/// Returns the tile's letter, from `a` to `f`.
char letterOf(Tile tile);

/// Writes rows of letters, joined by `:`. A digit n means n + 1 empty cells. The tiles of a winning
/// path use letters after `f`. An `x` is a cave, which the turn lists as a cell with `noTile`.
std::string iconOf(const Turn& turn);
/// Like `iconOf`, with the tiles that this turn placed in capitals.
std::string markedIconOf(const Turn& turn);
/// Writes who is to move or has won, and then the smallest icon among the eight symmetries.
std::string normalizedOf(const Turn& turn, Player mover);
std::string normalizedOf(const Layout& layout, Player toMove);

/// What a position's code says.
struct Decoded {
  /// Who is to move or has won, or `nobody` for a tie.
  Player player = nobody;
  bool isWon = false;
  /// A canonical code has no letter for the player. It swaps the colours if Black is to move or has
  /// won, so it stands for two positions.
  bool isCanonical = false;
  Layout layout;
};

/// Reads a normalized code, or the `canonical` code of @slugbugblue/trax. Returns nothing for an
/// icon that is not the smallest of its symmetries.
std::optional<Decoded> parseCode(std::string_view text);

} // namespace mangala::trax
