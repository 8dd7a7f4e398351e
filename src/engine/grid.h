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

/// Reads a character a square, in either case, as in `xo./.x./...`, and gives each one's place in
/// `symbols`. The text need not be divided, but if it is, then where the rows end.
Result<std::vector<int>> readGrid(std::string_view text, Grid grid, std::string_view symbols,
                                  const std::string& help);

} // namespace mangala
