#pragma once

#include "engine/scene/scene.h"

namespace mangala {

/// Joins pieces that are alike and follow each other in one place into a heap, and drops empty
/// heaps.
std::vector<Piece> heapsOf(const std::vector<Piece>& pieces);

/// Draws the board, with the pieces of a cell that has a `stack` in a line, and other pieces that
/// share a cell on top of each other. The diagram must not refer to a zone.
Scene stackedScene(const Game& game, const Json& look, Diagram diagram, Player viewer,
                   bool withCells);

} // namespace mangala
