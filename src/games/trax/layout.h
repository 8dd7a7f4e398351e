#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace mangala::trax {

/// A tile's edges in clockwise order, as bit flags.
enum Edge : std::uint8_t { top = 1, right = 2, bottom = 4, left = 8 };
inline constexpr std::array edges{top, right, bottom, left};
inline constexpr unsigned allEdges = 15;

inline Edge opposite(Edge edge) {
  return static_cast<Edge>((edge << 2 | edge >> 2) & allEdges);
}

/// A tile is the set of the two edges that its black track joins. White joins the other two.
using Tile = std::uint8_t;
inline constexpr Tile noTile = 0;

/// Coordinates from a layout's top left tile. The rim of empty cells around it starts at -1.
struct Cell {
  int x = 0;
  int y = 0;

  Cell beyond(Edge edge) const {
    return {x + (edge == right ? 1 : 0) - (edge == left ? 1 : 0),
            y + (edge == bottom ? 1 : 0) - (edge == top ? 1 : 0)};
  }
  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  bool operator==(const Cell&) const = default;
};

struct Placed {
  Cell cell;
  Tile tile = noTile;
};

/// The tiles on the table, row by row, in the smallest rectangle that holds them.
struct Layout {
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles{};

  bool isEmpty() const { return tiles.empty(); }
  bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
  }
  Tile at(Cell cell) const { return contains(cell) ? tiles[cell.y * width + cell.x] : noTile; }
  void put(Placed placed) { tiles[placed.cell.y * width + placed.cell.x] = placed.tile; }

  std::vector<Placed> placed() const {
    std::vector<Placed> all;
    for (int index = 0; index < width * height; ++index) {
      if (tiles[index] != noTile) {
        all.push_back({{index % width, index / width}, tiles[index]});
      }
    }
    return all;
  }

  /// The bottom right cell of the rim, where tiles may be added. An empty layout's rim is one cell.
  Cell lastOfRim() const { return isEmpty() ? Cell{-1, -1} : Cell{width, height}; }
};

inline Layout blankLayout(int width, int height) {
  return {width, height, std::vector<Tile>(static_cast<std::size_t>(width) * height)};
}

/// How far all coordinates shift when a tile is put on this cell.
inline Cell shiftFor(Cell cell) {
  return {cell.x < 0 ? 1 : 0, cell.y < 0 ? 1 : 0};
}

/// A view of a layout plus the tiles of one move. Nothing is copied, so trying a move is cheap.
class Table {
public:
  /// Only the first tile may reach into a new row or column.
  Table(const Layout& layout, std::span<const Placed> added) : layout_(&layout), added_(added) {}

  Tile at(Cell cell) const {
    const Tile tile = layout_->at(cell);
    if (tile != noTile) {
      return tile;
    }
    const auto found = std::ranges::find(added_, cell, &Placed::cell);
    return found == added_.end() ? noTile : found->tile;
  }

  /// `first` is the top left cell, and `last` is the bottom right cell.
  Cell first() const { return Cell() - shiftFor(added_.front().cell); }
  Cell last() const {
    const Cell played = added_.front().cell;
    return {std::max(played.x, layout_->width - 1), std::max(played.y, layout_->height - 1)};
  }
  int width() const { return last().x - first().x + 1; }
  int height() const { return last().y - first().y + 1; }

  Layout merged() const {
    Layout merged = blankLayout(width(), height());
    const Cell shift = Cell() - first();
    for (int y = 0; y < layout_->height; ++y) {
      std::copy_n(&layout_->tiles[static_cast<std::size_t>(y) * layout_->width], layout_->width,
                  &merged.tiles[(y + shift.y) * merged.width + shift.x]);
    }
    for (const auto& [cell, tile] : added_) {
      merged.put({cell + shift, tile});
    }
    return merged;
  }

private:
  const Layout* layout_;
  std::span<const Placed> added_;
};

} // namespace mangala::trax
