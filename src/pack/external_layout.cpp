#include "games/registry.h"
#include "pack/external_engine.h"
#include "pack/pack_file.h"

#include <fmt/format.h>

namespace mangala {
namespace {

Names readLineNames(const Node* node, const std::string& what, int lines, const Reader& read) {
  Names names;
  for (const Node& item : read.items(node, quote(what))) {
    names.push_back(read.text(&item, "a name").value_or(Located<std::string>()).value);
  }
  if (node != nullptr && node->kind == Node::Kind::list && std::ssize(names) != lines) {
    read.report({codes::badValue, node->span,
                 fmt::format("the layout has {} {}, and this names {}", lines, what, names.size()),
                 "name each, from the top left"});
  }
  return names;
}

std::pair<int, int> readColumnsAndRows(const Node& size, const std::string& key,
                                       const Reader& read) {
  if (read.items(&size, quote(key)).size() != 2) {
    read.report({codes::badValue, size.span, quote(key) + " must be two numbers",
                 "write the columns and the rows, as in `[7, 6]`"});
    return {};
  }
  return {read.number(size.items.data(), key, 1, mostLines).value_or(0),
          read.number(&size.items[1], key, 1, mostLines).value_or(0)};
}

CellLayout readSquares(const Node& size, bool isChequered, const Reader& read) {
  const auto [columns, rows] = readColumnsAndRows(size, "grid", read);
  CellLayout layout;
  for (int index = 0; index < columns * rows; ++index) {
    const auto [row, column] = std::div(index, columns);
    const bool isDark = isChequered && (row + column) % 2 == 1;
    layout.cells.push_back({isDark ? Interned("darkSquare") : Interned("square"), column, row});
  }
  return layout;
}

/// Each row lies half a cell to the right of the row above. A hexagon is such a rhombus without its
/// two sharp corners.
CellLayout readHexes(const Node& size, const Reader& read) {
  const bool isRhombus = size.kind == Node::Kind::list;
  const int side = isRhombus ? 1 : read.number(&size, "hex", 1, mostLines / 2).value_or(1);
  const auto [columns, rows] =
      isRhombus ? readColumnsAndRows(size, "hex", read) : std::pair(2 * side - 1, 2 * side - 1);
  CellLayout layout{.isHex = true};
  for (int index = 0; index < columns * rows; ++index) {
    const auto [row, column] = std::div(index, columns);
    if (isRhombus || std::abs(column + row - (rows - 1)) < side) {
      layout.cells.push_back({"hex", column, row});
      layout.cells.back().at = {column + (row - side + 1) / 2.0, 1.0 * row};
    }
  }
  return layout;
}

CellLayout readCells(const Node& list, const Reader& read) {
  CellLayout layout;
  std::set<std::array<double, 2>> taken;
  for (const Node& item : read.items(&list, "`cells`")) {
    const Keys keys = read.keys(&item, "a cell", {"column", "row"}, {"kind", "number"});
    // With fractions, a cell can lie anywhere on a picture of the board.
    const auto column = read.fraction(keys["column"], "column", 0, mostLines - 1);
    const auto row = read.fraction(keys["row"], "row", 0, mostLines - 1);
    const auto kind = read.text(keys["kind"], "`kind`");
    if (column && row && !taken.insert({*column, *row}).second) {
      read.report({codes::badValue, item.span, "another cell lies there", "move one of the two"});
    } else if (column && row) {
      FixedCell& cell = layout.cells.emplace_back(FixedCell{
          kind ? kind->value : "square", static_cast<int>(*column), static_cast<int>(*row)});
      cell.number = read.number(keys["number"], "number", 1, mostLines * mostLines);
      if (cell.column != *column || cell.row != *row) {
        cell.at = {*column, *row};
      }
    }
  }
  if (list.kind == Node::Kind::list && list.items.empty()) {
    read.report({codes::badValue, list.span, "the layout has no cells", "list them by index"});
  }
  return layout;
}

/// Puts each name just outside the first cell of its column or row. A hexagon has the names of its
/// rows on the right, because its upper left edge has names of columns.
void placeHexNames(CellLayout& layout) {
  // The distance from a cell's centre to its name, in cells.
  constexpr double beside = 0.72;
  const auto& cells = layout.cells;
  for (int column = 0; column < std::ssize(layout.columnNames); ++column) {
    if (const auto top = std::ranges::find(cells, column, &FixedCell::column); top != cells.end()) {
      const auto [x, y] = top->at.value();
      layout.edges.push_back({layout.columnNames[column], {x - beside / 2, y - beside}});
    }
  }
  const bool isOnRight = cells.front().column > 0;
  for (const FixedCell& cell : cells) {
    const FixedCell& end = isOnRight ? cells.back() : cells.front();
    const bool endsRow = &cell == &end || (&cell + (isOnRight ? 1 : -1))->row != cell.row;
    if (endsRow && cell.row < std::ssize(layout.rowNames)) {
      const auto [x, y] = cell.at.value();
      layout.edges.push_back({layout.rowNames[cell.row], {x + (isOnRight ? beside : -beside), y}});
    }
  }
}

void readNames(const Node& node, const Keys& keys, const Reader& read, CellLayout& layout) {
  if ((keys["columns"] == nullptr) != (keys["rows"] == nullptr)) {
    read.report({codes::missingKey, node.span, "`columns` and `rows` go together",
                 "name both, or neither"});
  } else if (!layout.cells.empty()) {
    const int columns = std::ranges::max(layout.cells, {}, &FixedCell::column).column + 1;
    const int rows = std::ranges::max(layout.cells, {}, &FixedCell::row).row + 1;
    layout.columnNames = readLineNames(keys["columns"], "columns", columns, read);
    layout.rowNames = readLineNames(keys["rows"], "rows", rows, read);
    if (layout.isHex) {
      placeHexNames(layout);
    }
  }
}

/// Adds the zone, or one zone for each player.
void readZone(const Entry& entry, int players, const Reader& read, std::vector<Zone>& zones) {
  const Keys keys = entry.value.kind == Node::Kind::map
                        ? read.keys(&entry.value, "a zone", {"type"}, {"perPlayer", "at", "chain"})
                        : Keys({{"type", &entry.value}});
  const auto is = [](const std::optional<Value>& value, std::string_view word) {
    return value == Value(word);
  };
  const auto type = read.value(keys["type"], choiceField("type", {"hand", "pile", "row"}, ""));
  const auto at = read.value(keys["at"], choiceField("at", {"seat", "centre"}, ""));
  const bool isPerPlayer = read.value(keys["perPlayer"], flagField("perPlayer", "")) == Value(true);
  if (at && type && (!isPerPlayer || !is(type, "pile"))) {
    read.report({codes::badValue, keys["at"]->span, "`at` is only for a `pile` with `perPlayer`",
                 "remove it: a shared zone is in the centre, and a hand or a row is at its seat"});
  }
  const bool isChain = read.value(keys["chain"], flagField("chain", "")) == Value(true);
  if (isChain && type && !is(type, "row")) {
    read.report({codes::badValue, keys["chain"]->span, "`chain` is only for a `row`",
                 "remove it, or change the zone's `type`"});
  }
  if (!read.acceptId(entry.name, entry.span)) {
    return;
  }
  for (Player player = 1; player <= (isPerPlayer ? players : 1); ++player) {
    zones.push_back({entry.name,
                     is(type, "hand")  ? ZoneType::hand
                     : is(type, "row") ? ZoneType::row
                                       : ZoneType::pile,
                     isPerPlayer ? player : nobody, is(at, "centre"), isChain});
  }
}

std::vector<Zone> readZones(const Node* node, int players, const Reader& read) {
  constexpr std::size_t mostZones = 40;
  std::vector<Zone> zones;
  const auto& entries = read.entries(node, "`zones`");
  if (node != nullptr && node->kind == Node::Kind::map &&
      (entries.empty() || entries.size() > mostZones)) {
    read.report({entries.empty() ? codes::badValue : codes::limitExceeded, node->span,
                 fmt::format("`zones` must name from 1 to {} zones", mostZones),
                 "write `{ deck: pile, hand: { type: hand, perPlayer: true } }`, for example"});
    return zones;
  }
  std::ranges::for_each(entries, [&](auto& entry) { readZone(entry, players, read, zones); });
  return zones;
}

DeclaredLayout layoutAt(const Node& node, int players, const Reader& read) {
  Names kinds{"grid", "hex", "cells"};
  for (const Engine& engine : engines()) {
    if (engine.extras.layout) {
      kinds.emplace_back(engine.name);
    }
  }
  Names allowed = kinds;
  allowed.insert(allowed.end(), {"zones", "chequered", "columns", "rows"});
  const Keys keys = read.keys(&node, "`layout`", {}, allowed);
  const auto isGiven = [&](const std::string& key) { return keys[key] != nullptr; };
  const auto boards = std::ranges::count_if(kinds, isGiven);
  if (boards > 1 || (boards == 0 && !isGiven("zones"))) {
    read.report({codes::badValue, node.span,
                 "a layout has `zones`, or exactly one of these, or both: " + join(kinds),
                 "write `{ grid: [8, 8] }`, for example"});
    return {};
  }
  const std::string kind = boards == 0 ? "" : *std::ranges::find_if(kinds, isGiven);
  const bool isChequered = read.value(keys["chequered"], flagField("chequered", "")) == Value(true);
  DeclaredLayout layout{CellLayout()};
  if (const Engine* engine = findNamed(engines(), kind)) {
    layout = {engine->extras.layout(read.number(keys[kind], kind, 1, mostLines).value_or(1)), kind};
    // Searches assume that points never leave a score cell, which an external engine may not obey.
    layout.cells.scoreCells.clear();
  } else if (!kind.empty()) {
    layout.cells = kind == "grid"  ? readSquares(*keys[kind], isChequered, read)
                   : kind == "hex" ? readHexes(*keys[kind], read)
                                   : readCells(*keys[kind], read);
  }
  readNames(node, keys, read, layout.cells);
  layout.cells.zones = readZones(keys["zones"], players, read);
  return layout;
}

/// Reads which cells have a `stack`. Reports a kind of cell that the layout does not have, if it
/// may be a misspelt zone.
void readKindsOfCell(const Node& look, const Reader& read, CellLayout& layout) {
  static const std::vector<Entry> noKinds;
  const Entry* section = findNamed(look.entries, "cells");
  std::set<std::string> used;
  std::ranges::for_each(layout.cells, [&](auto& cell) { used.emplace(cell.kind); });
  std::ranges::for_each(layout.zones, [&](auto& zone) { used.emplace(zone.name); });
  for (const Entry& kind : section != nullptr ? section->value.entries : noKinds) {
    if (!layout.zones.empty() && !used.contains(kind.name) && kind.name != "card") {
      read.report({codes::unknownKey, kind.span,
                   "the layout has no cell or zone of the kind " + quote(kind.name),
                   suggest(kind.name, {used.begin(), used.end()}, "kinds")});
    }
    for (int cell = 0; cell < std::ssize(layout.cells); ++cell) {
      if (layout.cells[cell].kind == kind.name &&
          findNamed(kind.value.entries, "stack") != nullptr) {
        layout.stacks.insert(cell);
      }
    }
  }
}

} // namespace

std::optional<DeclaredLayout> readLayout(const PackFiles& files, int players, const Reader& read) {
  const std::size_t countBefore = read.diagnosticCount();
  Diagnostics found;
  const auto look = parseOptionalFile(files, "look", found);
  std::ranges::for_each(found, [&](const Diagnostic& each) { read.report(each); });
  DeclaredLayout layout;
  if (const Entry* given = look ? findNamed(look->entries, "layout") : nullptr) {
    layout = layoutAt(given->value, players, read);
    if (read.diagnosticCount() == countBefore) {
      readKindsOfCell(*look, read, layout.cells);
    }
  } else if (const Entry* pieces = look ? findNamed(look->entries, "pieces") : nullptr) {
    read.report({codes::missingKey, pieces->span, "the look has `pieces`, and no `layout` for them",
                 "add one, such as `layout: { grid: [8, 8] }`"});
  }
  return read.diagnosticCount() == countBefore ? std::optional(layout) : std::nullopt;
}

} // namespace mangala
