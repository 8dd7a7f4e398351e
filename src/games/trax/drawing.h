#pragma once

#include "game/game.h"
#include "games/trax/scene.h"

namespace mangala::trax {

/// For a terminal: white tracks are single lines and black ones double, under the columns' names.
std::string drawScene(const Scene& scene, DrawingStyle style);

} // namespace mangala::trax
