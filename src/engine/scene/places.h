#pragma once

#include "engine/scene/scene.h"

/// Where each cell lies in a scene.
namespace mangala {

struct Place {
  /// The board index, or a name such as `B2`.
  std::string id;
  /// The centre of the cell.
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  int round = 0;
  FixedCell cell{};
};

struct Places {
  int width = 0;
  int height = 0;
  std::vector<Place> cells{};
  /// The labels of the columns and rows.
  std::vector<Place> edges{};
  bool isUpsideDown = false;
};

/// Puts the viewer's cells at the bottom. An open grid gets a place for each piece and for each
/// empty cell next to a piece.
Places placesOf(const CellLayout& layout, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
