#pragma once

#include "scene/diagram.h"

namespace mangala {

/// The diagram as the look draws it for a player: `Scene` of src/client/api/scene_types.ts. It
/// names its texts by key, so one scene serves every language. src/client/api/scene.ts is its twin.
Json sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
