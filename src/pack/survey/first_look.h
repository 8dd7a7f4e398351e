#pragma once

#include "pack/survey/survey.h"

namespace mangala {

struct GridSize {
  int columns = 0;
  int rows = 0;
};

/// The grid that the cells of `getPieces` most likely lie on. Some piece must have been seen.
GridSize guessGrid(const Survey& survey);

/// The text of look.yaml, with a disc for each kind of piece. Without a `grid`, it guesses the
/// layout.
std::string lookYaml(const Survey& survey, std::optional<GridSize> grid);

} // namespace mangala
