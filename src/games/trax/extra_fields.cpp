// The fields of `--extras`, which follow @slugbugblue/trax.

#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/parts.h"

#include <bit>
#include <nlohmann/json.hpp>

namespace mangala::trax {
namespace {

/// Returns the tile that an empty cell is forced to take, `noTile` for a cave, or else nothing.
std::optional<Tile> forcedTileAt(const Table& table, Cell cell) {
  unsigned blacks = 0;
  unsigned whites = 0;
  for (const Edge edge : edges) {
    if (const Tile beside = table.at(cell.beyond(edge)); beside != noTile) {
      ((beside & opposite(edge)) != 0 ? blacks : whites) |= edge;
    }
  }
  const int most = std::max(std::popcount(blacks), std::popcount(whites));
  if (most < 2) {
    return std::nullopt;
  }
  return most > 2 ? noTile
                  : static_cast<Tile>(std::popcount(blacks) == 2 ? blacks : ~whites & allEdges);
}

/// Lists a move's tiles in the order of `seq`. Unlike `drop`, this looks up, down, left and then
/// right of each tile, and goes on after a cave, which it lists with `noTile`.
std::vector<Placed> tilesInSequence(const Layout& layout, Placed played) {
  std::vector<Placed> tiles{played};
  for (std::size_t next = 0; next < tiles.size(); ++next) {
    for (const Edge edge : {top, bottom, left, right}) {
      const Cell cell = tiles[next].cell.beyond(edge);
      if (tiles[next].tile == noTile || layout.at(cell) != noTile ||
          std::ranges::count(tiles, cell, &Placed::cell) > 0) {
        continue;
      }
      if (const auto tile = forcedTileAt(Table(layout, tiles), cell)) {
        tiles.push_back({cell, *tile});
      }
    }
  }
  return tiles;
}

struct NumberedTile {
  Placed placed;
  /// The move that laid the tile, from 1.
  int move = 0;
  /// How many tiles were laid before this tile.
  int seq = 0;
};

Json numberedTileJson(const NumberedTile& numbered) {
  const auto [cell, tile] = numbered.placed;
  return {{"x", cell.x},
          {"y", cell.y},
          {"tile", std::string(1, tile == noTile ? 'x' : letterOf(tile))},
          {"move", numbered.move},
          {"seq", numbered.seq}};
}

} // namespace

Json extraFields(const Values& options, const Position& before, const Move& move) {
  const Rules rules = rulesFrom(options);
  const std::string game = before.history + " " + move;
  std::vector<NumberedTile> numbered;
  Turn turn;
  int moves = 0;
  int laid = 0;
  for (const auto name : split(game, " ")) {
    const Layout layout = std::move(turn.layout);
    const Drop dropped = drop(rules, layout, *parsePlacement(name));
    const auto tiles = tilesInSequence(layout, dropped.tiles.front());
    const Player mover = ++moves % 2 == 1 ? white : black;
    turn = dropped.fault == Fault::none ? takeTurn(rules, layout, mover, dropped)
                                        : Turn{Table(layout, tiles).merged(), {}, {}, {}};
    for (const Placed& placed : tiles) {
      numbered.push_back({placed, moves, laid});
      laid += placed.tile == noTile ? 0 : 1;
    }
    for (NumberedTile& each : numbered) {
      each.placed.cell = each.placed.cell + shiftFor(tiles.front().cell);
    }
  }
  Json dropped = Json::array();
  Json tiles = Json::array();
  turn.tiles.clear();
  for (const NumberedTile& each : numbered) {
    if (each.move == moves) {
      turn.tiles.push_back(each.placed);
      dropped.push_back(numberedTileJson(each));
    }
    if (each.placed.tile != noTile) {
      tiles.push_back(numberedTileJson(each));
    }
  }
  return {{"icon", iconOf(turn)},
          {"markedIcon", markedIconOf(turn)},
          {"dropped", dropped},
          {"tiles", tiles}};
}

} // namespace mangala::trax
