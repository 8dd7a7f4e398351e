#include "engine/scene/scene.h"

#include "engine/scene/board.h"
#include "engine/scene/stacks.h"
#include "engine/scene/table.h"

namespace mangala {
namespace {

Diagram withoutZones(const CellLayout& layout, Diagram diagram) {
  const auto isZone = [&](const CellId& cell) {
    return layout.zoneAt(std::get<int>(cell)) != nullptr;
  };
  diagram.pieces = piecesOnBoard(std::move(diagram.pieces));
  diagram.tried = piecesOnBoard(std::move(diagram.tried));
  std::erase_if(diagram.marks, [&](const CellMark& mark) { return isZone(mark.cell); });
  std::erase_if(diagram.arrows,
                [&](auto& arrow) { return isZone(arrow.from) || isZone(arrow.to); });
  return diagram;
}

Scene wholeScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 bool withCells) {
  const CellLayout& layout = game.layout();
  if (!game.isDeclaredByPack() || layout.isText) {
    return boardScene(game, look, diagram, viewer, withCells);
  }
  Scene board = layout.cells.empty()
                    ? Scene()
                    : stackedScene(game, look, withoutZones(layout, diagram), viewer, withCells);
  return layout.zones.empty() ? board : tableScene(game, look, diagram, viewer, std::move(board));
}

} // namespace

Scene sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer) {
  return wholeScene(game, look, diagram, viewer, false);
}

Json sceneJson(const Game& game, const Json& look, const Diagram& diagram, Player viewer) {
  const Scene scene = wholeScene(game, look, diagram, viewer, true);
  Json json{{"width", scene.width},
            {"height", scene.height},
            {"legend", Json::array()},
            {"cells", scene.cells}};
  for (const SceneItem& entry : scene.legend) {
    json["legend"].push_back({{"key", entry.id}, {"shapes", *entry.shapes}});
  }
  for (const auto& [role, id, x, y, shapes, turn, opacity, fill, scale] : scene.items) {
    json["items"].push_back({{"key", role + " " + id},
                             {"role", role},
                             {"x", x},
                             {"y", y},
                             {"shapes", *shapes},
                             {"turn", turn},
                             {"opacity", opacity != 1 ? Json(opacity) : Json(1)},
                             {"fill", fill}});
    if (scale != 1) {
      json["items"].back()["scale"] = scale;
    }
  }
  return json;
}

} // namespace mangala
