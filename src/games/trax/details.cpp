#include "games/trax/icon.h"
#include "games/trax/parts.h"

#include <nlohmann/json.hpp>

namespace mangala::trax {
namespace {

Json cellsJson(std::span<const Cell> cells) {
  Json json = Json::array();
  for (const Cell cell : cells) {
    json.push_back({{"x", cell.x}, {"y", cell.y}});
  }
  return json;
}

} // namespace

Json detailsOf(const Turn& turn, Player mover) {
  std::vector<Cell> path;
  Json dropped = Json::array();
  for (const auto& [cell, tile] : turn.tiles) {
    path.push_back(cell);
    dropped.push_back({{"x", cell.x}, {"y", cell.y}, {"tile", std::string(1, letterOf(tile))}});
  }
  Json steps = Json::array();
  steps.push_back({{"kind", "place"}, {"cells", cellsJson(std::span(path).first(1))}});
  if (path.size() > 1) {
    steps.push_back({{"kind", "force"}, {"cells", cellsJson(std::span(path).subspan(1))}});
  }
  for (const Path& each : turn.paths) {
    steps.push_back({{"kind", each.isLoop ? "loop" : "line"},
                     {"player", each.colour},
                     {"cells", cellsJson(each.cells)}});
  }
  return {{"path", cellsJson(path)}, {"steps", steps},
          {"dropped", dropped},      {"winningPath", cellsJson(turn.winningCells())},
          {"icon", iconOf(turn)},    {"normalized", normalizedOf(turn, mover)}};
}

} // namespace mangala::trax
