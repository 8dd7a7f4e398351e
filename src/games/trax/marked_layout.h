#pragma once

#include "games/trax/rules.h"

namespace mangala::trax {

enum class Mark { none, played, forced, winning, cave };

struct MarkedCell {
  Cell cell;
  Mark mark = Mark::none;
};

/// What the terminal's drawing shows: tiles, and marks on cells.
struct MarkedLayout {
  Layout layout;
  /// Tiles of a move that is refused, which leave the columns and rows as they were.
  std::vector<Placed> tried{};
  /// The first mark on a cell counts.
  std::vector<MarkedCell> marks{};
  /// The colour of the tracks that are marked as winning.
  Player winner = nobody;
  Player toMove = nobody;

  Tile at(Cell cell) const { return Table(layout, tried).at(cell); }
  Mark markAt(Cell cell) const {
    const auto found = std::ranges::find(marks, cell, &MarkedCell::cell);
    return found == marks.end() ? Mark::none : found->mark;
  }
  bool isWinning(Cell cell) const {
    return std::ranges::any_of(
        marks, [&](auto& each) { return each.cell == cell && each.mark == Mark::winning; });
  }

  void markDropped(const std::vector<Placed>& tiles) {
    for (const Placed& placed : tiles) {
      marks.push_back({placed.cell, &placed == tiles.data() ? Mark::played : Mark::forced});
    }
  }
};

inline MarkedLayout markedAfter(const Turn& turn) {
  MarkedLayout shown{.layout = turn.layout, .winner = turn.winner.value_or(nobody)};
  shown.markDropped(turn.tiles);
  for (const Cell cell : turn.winningCells()) {
    shown.marks.push_back({cell, Mark::winning});
  }
  return shown;
}

inline MarkedLayout withCave(const Layout& layout, const Drop& dropped) {
  MarkedLayout shown{layout, dropped.tiles, {{dropped.cave, Mark::cave}}};
  shown.markDropped(dropped.tiles);
  return shown;
}

} // namespace mangala::trax
