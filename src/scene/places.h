#pragma once

#include "scene/diagram.h"

/// Where each cell lies in a scene. src/client/api/places.ts is its twin.
namespace mangala {

struct Place {
  /// The board index, or a name such as `B2`.
  std::string id;
  std::string kind;
  /// The centre.
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  int round = 0;
  Player owner = nobody;
  std::optional<int> number{};
};

struct Places {
  int width = 0;
  int height = 0;
  std::vector<Place> cells{};
  /// Of an open grid, with the rim round its pieces.
  int columns = 0;
  int rows = 0;
};

std::string idOf(const CellId& cell);

/// The viewer's own cells come at the bottom. An open grid has its pieces and the cells beside
/// them.
Places placesOf(const CellLayout& layout, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
