#pragma once

#include "games/trax/layout.h"

namespace mangala::trax {

/// One of the eight ways to turn and flip a layout. The mirrors come after the transposition.
struct Symmetry {
  bool transposes = false;
  bool mirrorsColumns = false;
  bool mirrorsRows = false;

  Tile of(Tile tile) const;
  /// A cell of that layout, or of the rim around it.
  Cell of(Cell cell, const Layout& layout) const;
  Layout of(const Layout& layout) const;
};

std::array<Symmetry, 8> symmetries();

} // namespace mangala::trax
