#pragma once

#include "games/trax/layout.h"

namespace mangala::trax {

/// One of the eight ways to rotate and flip a layout. Mirroring is applied after transposing.
struct Symmetry {
  bool transposes = false;
  bool mirrorsColumns = false;
  bool mirrorsRows = false;

  Tile of(Tile tile) const;
  /// Transforms a cell of the layout, or of the rim around the layout.
  Cell of(Cell cell, const Layout& layout) const;
  Layout of(const Layout& layout) const;
};

std::array<Symmetry, 8> symmetries();

} // namespace mangala::trax
