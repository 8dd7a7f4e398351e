#pragma once

#include "game/picture.h"
#include "games/trax/scene.h"

namespace mangala::trax {

/// Shows the cells from `first` to `last`, so that before and after can share one frame.
Picture paintScene(const Scene& scene, Cell first, Cell last);

} // namespace mangala::trax
