#include "games/trax/symmetry.h"

namespace mangala::trax {

Tile Symmetry::of(Tile tile) const {
  const auto swap = [&](bool applies, unsigned pair) {
    if (applies && (tile & pair) != 0 && (tile & pair) != pair) {
      tile ^= pair;
    }
  };
  swap(transposes, top | left);
  swap(transposes, bottom | right);
  swap(mirrorsColumns, left | right);
  swap(mirrorsRows, top | bottom);
  return tile;
}

Cell Symmetry::of(Cell cell, const Layout& layout) const {
  Cell last{layout.width - 1, layout.height - 1};
  if (transposes) {
    std::swap(cell.x, cell.y);
    std::swap(last.x, last.y);
  }
  return {mirrorsColumns ? last.x - cell.x : cell.x, mirrorsRows ? last.y - cell.y : cell.y};
}

Layout Symmetry::of(const Layout& layout) const {
  Layout turned = transposes ? blankLayout(layout.height, layout.width)
                             : blankLayout(layout.width, layout.height);
  for (const auto& [cell, tile] : layout.placed()) {
    turned.put({of(cell, layout), of(tile)});
  }
  return turned;
}

std::array<Symmetry, 8> symmetries() {
  std::array<Symmetry, 8> all;
  for (unsigned bits = 0; bits < all.size(); ++bits) {
    all.at(bits) = {(bits & 4) != 0, (bits & 1) != 0, (bits & 2) != 0};
  }
  return all;
}

} // namespace mangala::trax
