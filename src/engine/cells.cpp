#include "engine/cells.h"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

namespace mangala {

std::string columnName(int x) {
  std::string name;
  for (int left = x + 1; left > 0; left = (left - 1) / 26) {
    name.insert(name.begin(), static_cast<char>('A' + (left - 1) % 26));
  }
  return name.empty() ? "@" : name;
}

std::string pointName(GridPoint point) {
  return columnName(point.x) + std::to_string(point.y + 1);
}

std::string idOf(const CellId& cell) {
  const int* index = std::get_if<int>(&cell);
  return index != nullptr ? std::to_string(*index) : pointName(std::get<GridPoint>(cell));
}

std::string pieceName(const Piece& piece) {
  return std::string(piece.kind) + (piece.letter.empty() ? "" : "-" + piece.letter) +
         (piece.numeral ? "-" + std::to_string(*piece.numeral) : "");
}

std::string zoneName(const Zone& zone) {
  return std::string(zone.name) +
         (zone.owner == nobody ? "" : " of player " + std::to_string(zone.owner));
}

std::set<int> piledCells(const std::vector<Piece>& pieces) {
  std::vector<std::pair<int, bool>> standing;
  for (const Piece& piece : pieces) {
    if (const int* cell = std::get_if<int>(&piece.cell); cell != nullptr && !piece.isInZone()) {
      standing.emplace_back(*cell, piece.numeral && !piece.count);
    }
  }
  std::ranges::sort(standing);
  std::set<int> piled;
  for (std::size_t i = 1; i < standing.size(); ++i) {
    if (const auto [cell, isToken] = standing[i - 1]; !isToken && cell == standing[i].first) {
      piled.insert(cell);
    }
  }
  return piled;
}

std::vector<Piece> piecesOnBoard(std::vector<Piece> pieces) {
  std::erase_if(pieces, std::mem_fn(&Piece::isInZone));
  return pieces;
}

Json cellJson(const CellId& cell) {
  const auto* point = std::get_if<GridPoint>(&cell);
  return point != nullptr ? Json{{"x", point->x}, {"y", point->y}} : Json(std::get<int>(cell));
}

std::vector<std::vector<int>> rowsOf(const CellLayout& layout) {
  std::vector<std::vector<int>> rows;
  for (int index = 0; index < std::ssize(layout.cells); ++index) {
    if (const FixedCell& cell = layout.cells[index]; cell.rows == 1) {
      rows.resize(std::max<std::size_t>(rows.size(), cell.row + 1));
      rows[cell.row].push_back(index);
    }
  }
  for (auto& row : rows) {
    std::ranges::sort(row, {}, [&](int index) { return layout.cells[index].column; });
  }
  return rows;
}

Json piecesJson(const std::vector<Piece>& pieces) {
  Json list = Json::array();
  for (const auto& [cell, kind, count, numeral, ofPlayer, isDimmed, letter, heldIn] : pieces) {
    Json& json = list.emplace_back(Json{{"cell", cellJson(cell)}, {"kind", kind}});
    if (count) {
      json["count"] = *count;
    }
    if (numeral) {
      json["numeral"] = *numeral;
    }
    if (ofPlayer != nobody) {
      json["ofPlayer"] = ofPlayer;
    }
    if (!letter.empty()) {
      json["letter"] = letter;
    }
    if (isDimmed) {
      json["isDimmed"] = true;
    }
  }
  return list;
}

Json layoutJson(const CellLayout& layout) {
  Json cells = Json::array();
  Json grid = Json::array();
  for (const FixedCell& cell : layout.cells) {
    Json json{{"index", cells.size()}, {"kind", cell.kind}};
    if (cell.owner != nobody) {
      json["player"] = cell.owner;
    }
    if (cell.number) {
      json["number"] = *cell.number;
    }
    grid.push_back({{"column", cell.column}, {"row", cell.row}, {"rows", cell.rows}});
    if (cell.at) {
      grid.back()["at"] = *cell.at;
    }
    cells.push_back(std::move(json));
  }
  Json json{{"rows", rowsOf(layout)},
            {"cells", cells},
            {"grid", grid},
            {"scoreCells", layout.scoreCells},
            {"movesAreCells", layout.movesAreCells}};
  if (layout.isText) {
    json["isText"] = true;
  }
  if (!layout.indexNoun.empty()) {
    json["movesAreIndices"] = true;
  }
  if (!layout.columnNames.empty()) {
    json.update({{"columnNames", layout.columnNames}, {"rowNames", layout.rowNames}});
  }
  for (const auto& [name, at] : layout.edges) {
    json["edges"].push_back({{"id", name}, {"at", at}});
  }
  for (int index = static_cast<int>(layout.cells.size()); index < layout.size(); ++index) {
    const auto& [name, type, owner, isCentral, isChain] = *layout.zoneAt(index);
    json["zones"].push_back(
        {{"index", index},
         {"name", name},
         {"type", std::array{"", "hand", "pile", "row"}.at(static_cast<std::size_t>(type))},
         {"player", owner},
         {"isCentral", isCentral},
         {"isChain", isChain}});
  }
  if (!layout.stacks.empty()) {
    json["hasStacks"] = true;
  }
  return json;
}

} // namespace mangala
