#pragma once

#include "pack/survey/survey.h"

namespace mangala {

struct GridSize {
  int columns = 0;
  int rows = 0;
};

/// The grid that the cells of `getPieces` most likely lie on. Some piece must have been seen.
GridSize guessGrid(const Survey& survey);

/// The `layout` of look.yaml. Without a `grid`, the board is a guess. The zones always are.
Json firstLayout(const Survey& survey, std::optional<GridSize> grid);

/// The text of look.yaml, with that layout and a disc for each kind of piece.
std::string lookYaml(const Survey& survey, std::optional<GridSize> grid);

} // namespace mangala
