#include "engine/scene/stacks.h"

#include "engine/scene/board.h"
#include "engine/scene/items.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// A stack with more pieces than this is hard to count, so it shows their number.
constexpr int mostUncounted = 5;

/// The way in which a stack grows, and the distance from one piece to the next.
struct Line {
  int across = 0;
  int down = -1;
  /// From the cell's centre to the first piece, against the way of growth.
  double start = 0;
  double step = 0;
};

/// In a line, the pieces are taken to be as long as the cell is narrow, and they overlap only if
/// they must.
Line lineOf(const Place& place, const std::string& stack, int count, bool isUpsideDown) {
  if (stack.empty()) {
    const double step = place.height * std::min(0.1, 0.3 / std::max(count - 1, 1));
    return {0, -1, step * (count - 1) / 2, step};
  }
  const int sign = (stack == "up" || stack == "left") == isUpsideDown ? 1 : -1;
  const bool isUpright = stack == "up" || stack == "down";
  const int size = std::min(place.width, place.height);
  const double room = (isUpright ? place.height : place.width) - size;
  return {isUpright ? 0 : sign, isUpright ? sign : 0, room / 2,
          std::min<double>(size, room / std::max(count - 1, 1))};
}

std::vector<SceneItem> stackItems(const Game& game, const Json& look, const Diagram& diagram,
                                  const Places& places, int cell, Player viewer) {
  const Place& place = places.cells.at(cell);
  Names marks;
  for (const CellMark& mark : diagram.marks) {
    if (std::get<int>(mark.cell) == cell) {
      marks.emplace_back(mark.name);
    }
  }
  std::vector<SceneItem> items;
  for (const auto& [pieces, role] :
       {std::pair(&diagram.pieces, "piece"), {&diagram.tried, "tried"}}) {
    for (const Piece& piece : *pieces) {
      if (std::get<int>(piece.cell) != cell) {
        continue;
      }
      const Json& art = artOf(look, "pieces", piece.kind);
      const auto shapes =
          fitted(art["shapes"], place, marks, contentOf(game, piece, place, viewer), piece.letter);
      for (int i = 0; i < piece.count.value_or(1); ++i) {
        const auto index = static_cast<int>(items.size());
        items.push_back({role, fmt::format("{} {}", cell, index), 0, 0, shapes});
        dressPiece(items.back(), piece, art, index + cell);
      }
    }
  }
  const auto count = static_cast<int>(items.size());
  const std::string stack = artOf(look, "cells", place.cell.kind).value("stack", "");
  const auto [across, down, start, step] = lineOf(place, stack, count, places.isUpsideDown);
  for (int i = 0; i < count; ++i) {
    items[i].x = place.x + whole(across * (i * step - start));
    items[i].y = place.y + whole(down * (i * step - start));
  }
  if (count > mostUncounted) {
    items.push_back(
        decorItem(look, "tally", {place.id, items.back().x, items.back().y}, {{"number", count}}));
  }
  return items;
}

} // namespace

std::vector<Piece> heapsOf(const std::vector<Piece>& pieces) {
  const auto sameOf = [](const Piece& piece) {
    return std::tie(piece.kind, piece.letter, piece.numeral, piece.ofPlayer, piece.isDimmed);
  };
  std::vector<Piece> heaps;
  std::map<int, std::size_t> tops;
  for (const Piece& piece : pieces) {
    const int cell = std::get<int>(piece.cell);
    if (piece.count == 0) {
      continue;
    }
    if (tops.contains(cell) && sameOf(heaps[tops[cell]]) == sameOf(piece)) {
      Piece& heap = heaps[tops[cell]];
      heap.count = heap.count.value_or(1) + piece.count.value_or(1);
    } else {
      tops[cell] = heaps.size();
      heaps.push_back(piece);
    }
  }
  return heaps;
}

Scene stackedScene(const Game& game, const Json& look, Diagram diagram, Player viewer,
                   bool withCells) {
  const CellLayout& layout = game.layout();
  std::set<int> stacked = piledCells(diagram.pieces);
  stacked.insert(layout.stacks.begin(), layout.stacks.end());
  if (stacked.empty()) {
    return boardScene(game, look, diagram, viewer, withCells);
  }
  // Join like pieces into heaps, so that a cell's label counts them.
  std::vector<Piece> inStacks;
  std::erase_if(diagram.pieces, [&](const Piece& piece) {
    const bool isStacked = stacked.contains(std::get<int>(piece.cell));
    if (isStacked) {
      inStacks.push_back(piece);
    }
    return isStacked;
  });
  std::ranges::move(heapsOf(inStacks), std::back_inserter(diagram.pieces));
  // An arrow lies halfway between two cells, which among stacks would be on some other stack.
  std::erase_if(diagram.arrows, [&](const Arrow& arrow) {
    return stacked.contains(std::get<int>(arrow.from)) || stacked.contains(std::get<int>(arrow.to));
  });
  Scene scene = boardScene(game, look, diagram, viewer, withCells, stacked);
  const Places places = placesOf(layout, look, diagram, viewer);
  std::vector<SceneItem> items;
  for (const int cell : stacked) {
    std::ranges::move(stackItems(game, look, diagram, places, cell, viewer),
                      std::back_inserter(items));
  }
  const auto isAbove = [](auto& item) { return item.role == "arrow" || item.role == "mark"; };
  scene.items.insert(std::ranges::find_if(scene.items, isAbove), items.begin(), items.end());
  return scene;
}

} // namespace mangala
