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

CellLayout readSquares(const Node& size, bool isChequered, const Reader& read) {
  if (read.items(&size, "`grid`").size() != 2) {
    read.report({codes::badValue, size.span, "`grid` must be two numbers",
                 "write the columns and the rows, as in `[7, 6]`"});
    return {};
  }
  const int columns = read.number(size.items.data(), "grid", 1, mostLines).value_or(0);
  const int rows = read.number(&size.items[1], "grid", 1, mostLines).value_or(0);
  CellLayout layout;
  for (int index = 0; index < columns * rows; ++index) {
    const auto [row, column] = std::div(index, columns);
    const bool isDark = isChequered && (row + column) % 2 == 1;
    layout.cells.push_back({isDark ? Interned("darkSquare") : Interned("square"), column, row});
  }
  return layout;
}

CellLayout readCells(const Node& list, const Reader& read) {
  CellLayout layout;
  std::set<std::pair<int, int>> taken;
  for (const Node& item : read.items(&list, "`cells`")) {
    const Keys keys = read.keys(&item, "a cell", {"column", "row"}, {"kind"});
    const auto column = read.number(keys["column"], "column", 0, mostLines - 1);
    const auto row = read.number(keys["row"], "row", 0, mostLines - 1);
    const auto kind = read.text(keys["kind"], "`kind`");
    if (column && row && !taken.emplace(*column, *row).second) {
      read.report({codes::badValue, item.span, "another cell lies there", "move one of the two"});
    } else if (column && row) {
      layout.cells.push_back({kind ? kind->value : "square", *column, *row});
    }
  }
  if (list.kind == Node::Kind::list && list.items.empty()) {
    read.report({codes::badValue, list.span, "the layout has no cells", "list them by index"});
  }
  return layout;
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
  }
}

DeclaredLayout layoutAt(const Node& node, const Reader& read) {
  Names kinds{"grid", "cells"};
  for (const Engine& engine : engines()) {
    kinds.insert(kinds.end(), engine.extras.layout ? 1 : 0, std::string(engine.name));
  }
  Names allowed = kinds;
  allowed.insert(allowed.end(), {"chequered", "columns", "rows"});
  const Keys keys = read.keys(&node, "`layout`", {}, allowed);
  const auto isGiven = [&](const std::string& key) { return keys[key] != nullptr; };
  if (std::ranges::count_if(kinds, isGiven) != 1) {
    read.report({codes::badValue, node.span, "a layout has exactly one of: " + join(kinds),
                 "write `{ grid: [8, 8] }`, for example"});
    return {};
  }
  const std::string kind = *std::ranges::find_if(kinds, isGiven);
  const bool isChequered = read.value(keys["chequered"], flagField("chequered", "")) == Value(true);
  DeclaredLayout layout;
  if (const Engine* engine = findNamed(engines(), kind)) {
    layout = {engine->extras.layout(read.number(keys[kind], kind, 1, mostLines).value_or(1)), kind};
    // Searches assume that points never leave a score cell, which an external engine may not obey.
    layout.cells.scoreCells.clear();
  } else {
    layout.cells =
        kind == "grid" ? readSquares(*keys[kind], isChequered, read) : readCells(*keys[kind], read);
  }
  readNames(node, keys, read, layout.cells);
  return layout;
}

} // namespace

std::optional<DeclaredLayout> readLayout(const PackFiles& files, const Reader& read) {
  const std::size_t countBefore = read.diagnosticCount();
  Diagnostics found;
  const auto look = parseOptionalFile(files, "look", found);
  std::ranges::for_each(found, [&](const Diagnostic& each) { read.report(each); });
  DeclaredLayout layout;
  if (const Entry* given = look ? findNamed(look->entries, "layout") : nullptr) {
    layout = layoutAt(given->value, read);
  } else if (const Entry* pieces = look ? findNamed(look->entries, "pieces") : nullptr) {
    read.report({codes::missingKey, pieces->span, "the look has `pieces`, and no `layout` for them",
                 "add one, such as `layout: { grid: [8, 8] }`"});
  }
  return read.diagnosticCount() == countBefore ? std::optional(layout) : std::nullopt;
}

} // namespace mangala
