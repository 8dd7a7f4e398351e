#pragma once

#include "games/crossword/rules.h"
#include "games/crossword/words/graph.h"

namespace mangala::crossword {

struct Play {
  /// A byte for each tile that is laid, the first in the lowest.
  std::uint64_t tiles = 0;
  int points = 0;
  /// Of the first. The rest go on the next empty squares.
  std::uint8_t square = 0;
  bool isDown = false;
};

/// Replaces `plays` with every play whose words are all known, each once. Takes a `twoWayGraph`.
void listPlays(const WordGraph& graph, const TileSet& tiles, const Squares& squares,
               const Tiles& rack, std::vector<Play>& plays);

Placement placementOf(const Squares& squares, const Play& play);

} // namespace mangala::crossword
