#pragma once

#include "engine/scene/scene.h"

namespace mangala {

/// Draws the seats and the zones round a board that is already drawn. `board` is empty if the
/// layout has only zones.
Scene tableScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 Scene board);

} // namespace mangala
