#include "engine/scene/places.h"

#include "base/strings.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

/// The centre of `span` columns (axis 0) or rows (axis 1), starting at `line`.
int middleOf(const Json& look, int axis, int line, int span = 1) {
  const Json& board = look["board"];
  return board["margin"][axis].get<int>() +
         board["spacing"][axis].get<int>() * (2 * line + span) / 2;
}

Place placeAt(const Json& look, const CellId& id, const FixedCell& cell) {
  const std::string kind(cell.kind);
  if (!look["cells"].contains(kind) || !look["cells"][kind].contains("size")) {
    throw EngineFailure("its look has no `size` for the cell " + quote(kind));
  }
  const Json& art = look["cells"][kind];
  return {idOf(id),
          middleOf(look, 0, cell.column),
          middleOf(look, 1, cell.row, cell.rows),
          art["size"][0],
          art["size"][1],
          art.value("round", 0),
          cell};
}

/// The cells of an open grid, row by row. The rim of empty cells around the pieces starts at 0.
std::set<std::pair<int, int>> openCells(const Diagram& diagram) {
  std::set<std::pair<int, int>> cells;
  for (const Piece& piece : diagram.pieces) {
    const auto [x, y] = std::get<GridPoint>(piece.cell);
    cells.insert({{y + 1, x + 1}, {y, x + 1}, {y + 2, x + 1}, {y + 1, x}, {y + 1, x + 2}});
  }
  for (const CellMark& mark : diagram.marks) {
    const auto [x, y] = std::get<GridPoint>(mark.cell);
    cells.emplace(y + 1, x + 1);
  }
  return cells.empty() ? std::set{std::pair(0, 0)} : cells;
}

} // namespace

Places placesOf(const CellLayout& layout, const Json& look, const Diagram& diagram, Player viewer) {
  Places places;
  int columns = 0;
  int rows = 0;
  const auto add = [&](const CellId& id, const FixedCell& cell) {
    places.cells.push_back(placeAt(look, id, cell));
    columns = std::max(columns, cell.column + 1);
    rows = std::max(rows, cell.row + cell.rows);
  };
  for (int index = 0; index < std::ssize(layout.cells); ++index) {
    add(index, layout.cells[index]);
  }
  if (layout.cells.empty()) {
    for (const auto& [row, column] : openCells(diagram)) {
      add(GridPoint{column - 1, row - 1}, {"space", column, row});
    }
    for (int column = 0; column < columns; ++column) {
      places.edges.push_back({columnName(column - 1), middleOf(look, 0, column), 17});
    }
    for (int row = 0; row < rows; ++row) {
      places.edges.push_back({std::to_string(row), 17, middleOf(look, 1, row)});
    }
  }
  for (int column = 0; column < std::ssize(layout.columnNames); ++column) {
    places.edges.push_back({layout.columnNames[column], middleOf(look, 0, column), 17});
  }
  for (int row = 0; row < std::ssize(layout.rowNames); ++row) {
    places.edges.push_back({layout.rowNames[row], 17, middleOf(look, 1, row)});
  }
  places.width = middleOf(look, 0, columns, 0) + middleOf(look, 0, 0, 0);
  places.height = middleOf(look, 1, rows, 0) + middleOf(look, 1, 0, 0);
  const bool sitsAcross = !layout.cells.empty() && look["board"].value("turnsFor", 0) == viewer;
  const bool isUpsideDown =
      sitsAcross || std::ranges::any_of(places.cells, [&](const Place& place) {
        return place.cell.owner == viewer && 2 * place.y < places.height - 1;
      });
  for (Place& place : places.cells) {
    place.x = isUpsideDown ? places.width - place.x : place.x;
    place.y = isUpsideDown ? places.height - place.y : place.y;
  }
  for (std::size_t i = 0; isUpsideDown && i < places.edges.size(); ++i) {
    Place& edge = places.edges[i];
    if (i < layout.columnNames.size()) {
      edge.x = places.width - edge.x;
    } else {
      edge.y = places.height - edge.y;
    }
  }
  return places;
}

} // namespace mangala
