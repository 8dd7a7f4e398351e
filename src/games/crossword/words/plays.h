#pragma once

#include "games/crossword/rules.h"
#include "games/crossword/words/graph.h"

namespace mangala::crossword {

struct Play {
  /// One byte for each tile that is laid, with the first tile in the lowest byte.
  std::uint64_t tiles = 0;
  int points = 0;
  /// The first tile's square. The other tiles go on the next empty squares.
  std::uint8_t square = 0;
  bool isDown = false;
};

/// Replaces `plays` with every play whose words are all known. `graph` must be a `twoWayGraph`.
void listPlays(const WordGraph& graph, const TileSet& tiles, const Squares& squares,
               const Tiles& rack, std::vector<Play>& plays);

Placement placementOf(const Squares& squares, const Play& play);

} // namespace mangala::crossword
