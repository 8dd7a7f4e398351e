#include "games/trax/rules.h"

#include <bit>

namespace mangala::trax {
namespace {

/// The edges by which tracks enter a cell.
struct Entering {
  unsigned black = 0;
  unsigned white = 0;
};

/// `tiles` is a `Layout` or a `Table`.
template <class Tiles> Entering entering(const Tiles& tiles, Cell cell) {
  Entering tracks;
#pragma GCC unroll 4 // Listing moves is mostly this.
  for (const Edge edge : edges) {
    if (const Tile beside = tiles.at(cell.beyond(edge)); beside != noTile) {
      ((beside & opposite(edge)) != 0 ? tracks.black : tracks.white) |= edge;
    }
  }
  return tracks;
}

/// Counts bits inline. Without a CPU-specific flag, `std::popcount` compiles to a library call.
int countOf(unsigned edgeSet) {
  return static_cast<int>((edgeSet & 1) + (edgeSet >> 1 & 1) + (edgeSet >> 2 & 1) + (edgeSet >> 3));
}

bool isTouched(Entering tracks) {
  return (tracks.black | tracks.white) != 0;
}

/// The edges of the track that starts at the top.
unsigned topTrack(Shape shape) {
  if (shape == Shape::straight) {
    return top | bottom;
  }
  return top | (shape == Shape::slash ? left : right);
}

/// Colours the shape to match its neighbours, or returns `noTile`. A first tile has white on top.
Tile matchingTile(Shape shape, Entering tracks) {
  for (const unsigned blackEdges : {allEdges ^ topTrack(shape), topTrack(shape)}) {
    if ((tracks.black & ~blackEdges) == 0 && (tracks.white & blackEdges) == 0) {
      return static_cast<Tile>(blackEdges);
    }
  }
  return noTile;
}

Fault placingFault(const Rules& rules, const Layout& layout, Placement placement) {
  const Cell cell = placement.cell;
  if (layout.isEmpty()) {
    return cell == Cell{-1, -1} && placement.shape != Shape::backslash ? Fault::none
                                                                       : Fault::notAnOpening;
  }
  if (layout.at(cell) != noTile) {
    return Fault::taken;
  }
  if (!isTouched(entering(layout, cell))) {
    return Fault::apart;
  }
  const bool widens = !layout.contains({cell.x, 0});
  const int span = widens ? layout.width : layout.height;
  return rules.isBounded && !layout.contains(cell) && span >= lineLength ? Fault::tooLarge
                                                                         : Fault::none;
}

/// Adds the forced tiles. Their order affects neither the result nor whether there is a cave.
void forceTiles(const Layout& layout, Drop& dropped) {
  for (std::size_t next = 0; next < dropped.tiles.size(); ++next) {
    for (const Edge edge : edges) {
      const Table table(layout, dropped.tiles);
      const Cell cell = dropped.tiles[next].cell.beyond(edge);
      if (table.at(cell) != noTile) {
        continue;
      }
      const Entering tracks = entering(table, cell);
      const int blacks = countOf(tracks.black);
      const int most = std::max(blacks, countOf(tracks.white));
      if (most > 2) {
        dropped.fault = Fault::cave;
        dropped.cave = cell;
        return;
      }
      if (most == 2) {
        dropped.tiles.push_back(
            {cell, static_cast<Tile>(blacks == 2 ? tracks.black : allEdges ^ tracks.white)});
      }
    }
  }
}

/// A tile, and the edge by which a track leaves it.
struct Exit {
  Cell cell;
  Edge edge;
};

/// Follows a track to its open end, or round to where it began. Adds each new cell to `cells`.
Exit follow(const Table& table, Player colour, Exit from, std::vector<Cell>* cells) {
  for (Exit at = from;;) {
    const Cell cell = at.cell.beyond(at.edge);
    const Tile tile = table.at(cell);
    if (tile == noTile || cell == from.cell) {
      return at;
    }
    at = {cell, static_cast<Edge>(trackOf(tile, colour) ^ opposite(at.edge))};
    if (cells != nullptr) {
      cells->push_back(cell);
    }
  }
}

/// Whether the end leaves the layout's outermost row or column, and the layout is long enough.
bool reachesOut(const Table& table, Exit end) {
  const Cell out = end.cell.beyond(end.edge);
  if ((end.edge & (left | right)) != 0) {
    return table.width() >= lineLength && (out.x < table.first().x || out.x > table.last().x);
  }
  return table.height() >= lineLength && (out.y < table.first().y || out.y > table.last().y);
}

std::optional<Path> pathThrough(const Rules& rules, const Table& table, Placed placed,
                                Player colour) {
  const unsigned track = trackOf(placed.tile, colour);
  const Exit onward{placed.cell, static_cast<Edge>(std::bit_floor(track))};
  Exit end = follow(table, colour, onward, nullptr);
  const bool isLoop = end.cell.beyond(end.edge) == placed.cell;
  if (!isLoop) {
    if (!rules.linesWin || !reachesOut(table, end)) {
      return std::nullopt;
    }
    const Exit otherEnd =
        follow(table, colour, {placed.cell, static_cast<Edge>(track ^ onward.edge)}, nullptr);
    if (otherEnd.edge != opposite(end.edge) || !reachesOut(table, otherEnd)) {
      return std::nullopt;
    }
    end.edge = static_cast<Edge>(trackOf(table.at(end.cell), colour) ^ end.edge);
  }
  const Exit start = isLoop ? onward : end;
  Path path{colour, isLoop, {start.cell}};
  follow(table, colour, start, &path.cells);
  return path;
}

bool hasColour(const std::vector<Path>& paths, Player colour) {
  return std::ranges::count(paths, colour, &Path::colour) > 0;
}

bool hasLegalMove(const Rules& rules, const Layout& layout) {
  return std::ranges::any_of(candidates(layout), [&](Placement placement) {
    return drop(rules, layout, placement).fault == Fault::none;
  });
}

} // namespace

unsigned trackOf(Tile tile, Player colour) {
  return colour == black ? tile : allEdges ^ tile;
}

Shape shapeOf(Tile tile) {
  const unsigned track = (tile & top) != 0 ? tile : allEdges ^ tile;
  if (track == topTrack(Shape::straight)) {
    return Shape::straight;
  }
  return track == topTrack(Shape::slash) ? Shape::slash : Shape::backslash;
}

Drop drop(const Rules& rules, const Layout& layout, Placement placement) {
  Drop dropped;
  dropped.fault = placingFault(rules, layout, placement);
  if (dropped.fault != Fault::none) {
    return dropped;
  }
  const Tile tile = matchingTile(placement.shape, entering(layout, placement.cell));
  if (tile == noTile) {
    return {.fault = Fault::mismatch};
  }
  dropped.tiles.reserve(8);
  dropped.tiles.push_back({placement.cell, tile});
  forceTiles(layout, dropped);
  return dropped;
}

std::vector<Placement> candidates(const Layout& layout) {
  if (layout.isEmpty()) {
    return {{{-1, -1}, Shape::straight}, {{-1, -1}, Shape::slash}};
  }
  std::vector<Placement> placements;
  for (int y = -1; y <= layout.height; ++y) {
    for (int x = -1; x <= layout.width; ++x) {
      if (layout.at({x, y}) == noTile && isTouched(entering(layout, {x, y}))) {
        for (const Shape shape : shapes) {
          placements.push_back({{x, y}, shape});
        }
      }
    }
  }
  return placements;
}

std::vector<Path> completedPaths(const Rules& rules, const Layout& layout, const Drop& dropped) {
  const Table table(layout, dropped.tiles);
  std::vector<Path> paths;
  for (const Placed& placed : dropped.tiles) {
    for (const Player colour : {white, black}) {
      const bool isKnown = std::ranges::any_of(paths, [&](const Path& path) {
        return path.colour == colour && std::ranges::count(path.cells, placed.cell) > 0;
      });
      if (auto path = isKnown ? std::nullopt : pathThrough(rules, table, placed, colour)) {
        paths.push_back(std::move(*path));
      }
    }
  }
  return paths;
}

std::vector<Cell> Turn::winningCells() const {
  std::vector<Cell> lines;
  std::vector<Cell> loops;
  for (const Path& path : paths) {
    if (path.colour == winner.value()) {
      std::ranges::copy(path.cells, std::back_inserter(path.isLoop ? loops : lines));
    }
  }
  return lines.empty() ? loops : lines;
}

Turn takeTurn(const Rules& rules, const Layout& layout, Player mover, Drop dropped) {
  Turn turn;
  turn.layout = Table(layout, dropped.tiles).merged();
  turn.paths = completedPaths(rules, layout, dropped);
  const Cell shift = shiftFor(dropped.tiles.front().cell);
  turn.tiles = std::move(dropped.tiles);
  for (Placed& placed : turn.tiles) {
    placed.cell = placed.cell + shift;
  }
  for (Path& path : turn.paths) {
    for (Cell& cell : path.cells) {
      cell = cell + shift;
    }
  }
  if (!turn.paths.empty()) {
    turn.winner = hasColour(turn.paths, mover) ? mover : opponent(mover);
  } else if (rules.isBounded && !hasLegalMove(rules, turn.layout)) {
    turn.winner = nobody;
  }
  return turn;
}

} // namespace mangala::trax
