#include "games/trax/icon.h"
#include "games/trax/parts.h"

#include <nlohmann/json.hpp>

namespace mangala::trax {

/// The name that nlohmann/json looks for.
void to_json(Json& json, Cell cell) {
  json = {{"x", cell.x}, {"y", cell.y}};
}

Json detailsOf(const Turn& turn, Player mover) {
  std::vector<Cell> path;
  Json dropped = Json::array();
  for (const auto& [cell, tile] : turn.tiles) {
    path.push_back(cell);
    dropped.push_back({{"x", cell.x}, {"y", cell.y}, {"tile", std::string(1, letterOf(tile))}});
  }
  Json steps = Json::array();
  steps.push_back({{"kind", "place"}, {"cells", std::span(path).first(1)}});
  if (path.size() > 1) {
    steps.push_back({{"kind", "force"}, {"cells", std::span(path).subspan(1)}});
  }
  for (const Path& each : turn.paths) {
    steps.push_back(
        {{"kind", each.isLoop ? "loop" : "line"}, {"player", each.colour}, {"cells", each.cells}});
  }
  return {{"path", path},         {"steps", steps},
          {"dropped", dropped},   {"winningPath", turn.winningCells()},
          {"icon", iconOf(turn)}, {"normalized", normalizedOf(turn, mover)}};
}

} // namespace mangala::trax
