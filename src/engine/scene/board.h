#pragma once

#include "engine/scene/scene.h"

namespace mangala {

/// Draws the board alone. The diagram must not refer to a zone.
Scene boardScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 bool withCells);

} // namespace mangala
