#pragma once

#include "engine/scene/scene.h"

namespace mangala {

/// Draws the board alone. The diagram must not refer to a zone. The pieces on the `stacked` cells
/// get labels, and are left for the caller to draw.
Scene boardScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 bool withCells, const std::set<int>& stacked = {});

} // namespace mangala
