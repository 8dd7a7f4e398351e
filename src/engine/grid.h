#pragma once

#include "engine/cells.h"

/// For games on a rectangle of squares, whose indices run row by row from the top left.
namespace mangala {

struct Grid {
  int columns = 0;
  int rows = 0;
};

/// A move is a square's index, and players number the squares from 1.
CellLayout squareLayout(Grid grid);

/// Reads one character for each square, ignoring case, as in `xo./.x./...`. Returns each
/// character's index in `symbols`. Separators are optional, and may stand only between rows.
Result<std::vector<int>> readGrid(std::string_view text, Grid grid, std::string_view symbols,
                                  const std::string& help);

} // namespace mangala
