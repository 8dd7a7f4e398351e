#pragma once

#include "games/trax/rules.h"

#include <string>

/// A layout as one line of text, and the form of it that is the same any way round.
namespace mangala::trax {

/// From `a` to `f`.
char letterOf(Tile tile);

/// Rows of letters, joined by `:`. A digit n is n + 1 blanks. A winning path has later letters.
std::string iconOf(const Turn& turn);
/// The same, with the turn's own tiles in capitals.
std::string markedIconOf(const Turn& turn);
/// Who is to move or has won, then the least icon among the symmetries.
std::string normalizedOf(const Turn& turn, Player mover);
std::string normalizedOf(const Layout& layout, Player toMove);

struct Normalized {
  /// `nobody` for a tie.
  Player player = nobody;
  bool isWon = false;
  Layout layout;
};

/// Absent unless the text is exactly what `normalizedOf` could give for its tiles.
std::optional<Normalized> parseNormalized(std::string_view text);

} // namespace mangala::trax
