#include "engine/scene/places.h"

#include "base/strings.h"
#include "engine/scene/items.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace mangala {
namespace {

/// The centre of `span` columns (axis 0) or rows (axis 1), starting at `line`.
int middleOf(const Json& look, int axis, double line, int span = 1) {
  const Json& board = look["board"];
  return static_cast<int>(std::floor(board["margin"][axis].get<double>() +
                                     board["spacing"][axis].get<double>() * (2 * line + span) / 2));
}

std::array<double, 2> linesOf(const FixedCell& cell) {
  return cell.at.value_or(std::array<double, 2>{1.0 * cell.column, 1.0 * cell.row});
}

Place placeAt(const Json& look, const CellId& id, const FixedCell& cell) {
  const std::string kind(cell.kind);
  if (!look["cells"].contains(kind) || !look["cells"][kind].contains("size")) {
    throw EngineFailure("its look has no `size` for the cell " + quote(kind));
  }
  const Json& art = look["cells"][kind];
  return {idOf(id),
          middleOf(look, 0, linesOf(cell)[0]),
          middleOf(look, 1, linesOf(cell)[1], cell.rows),
          whole(art["size"][0]),
          whole(art["size"][1]),
          whole(art.value("round", 0.0)),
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

/// The names of the columns and rows of a fixed board.
std::vector<Place> edgesOf(const CellLayout& layout, const Json& look, const Places& places) {
  const auto turned = [&](int at, int length) { return places.isUpsideDown ? length - at : at; };
  const auto xOf = [&](double line) { return turned(middleOf(look, 0, line), places.width); };
  const auto yOf = [&](double line) { return turned(middleOf(look, 1, line), places.height); };
  std::vector<Place> edges;
  for (const auto& [name, at] : layout.edges) {
    edges.push_back({name, xOf(at[0]), yOf(at[1])});
  }
  if (!edges.empty()) {
    return edges;
  }
  for (int column = 0; column < std::ssize(layout.columnNames); ++column) {
    edges.push_back({layout.columnNames[column], xOf(column), 17});
  }
  for (int row = 0; row < std::ssize(layout.rowNames); ++row) {
    edges.push_back({layout.rowNames[row], 17, yOf(row)});
  }
  return edges;
}

} // namespace

Places placesOf(const CellLayout& layout, const Json& look, const Diagram& diagram, Player viewer) {
  Places places;
  double columns = 0;
  double rows = 0;
  const auto add = [&](const CellId& id, const FixedCell& cell) {
    places.cells.push_back(placeAt(look, id, cell));
    columns = std::max(columns, linesOf(cell)[0] + 1);
    rows = std::max(rows, linesOf(cell)[1] + cell.rows);
  };
  for (int index = 0; index < std::ssize(layout.cells); ++index) {
    add(index, layout.cells[index]);
  }
  if (layout.isOpenGrid()) {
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
  places.width = middleOf(look, 0, columns, 0) + middleOf(look, 0, 0, 0);
  places.height = middleOf(look, 1, rows, 0) + middleOf(look, 1, 0, 0);
  if (layout.isOpenGrid()) {
    return places;
  }
  places.isUpsideDown =
      look["board"].value("turnsFor", -1) == viewer ||
      std::ranges::any_of(places.cells, [&](const Place& place) {
        return viewer != nobody && place.cell.owner == viewer && 2 * place.y < places.height - 1;
      });
  for (Place& place : places.cells) {
    place.x = places.isUpsideDown ? places.width - place.x : place.x;
    place.y = places.isUpsideDown ? places.height - place.y : place.y;
  }
  places.edges = edgesOf(layout, look, places);
  return places;
}

} // namespace mangala
