#pragma once

#include "engine/scene/scene.h"

namespace mangala {

struct ScenePoint {
  double x = 0;
  double y = 0;
};

/// Where the middle of a shape lies in the scene.
ScenePoint middleOf(const SceneItem& item, const Json& shape);

/// Whether the point is inside a shape of the item. A path counts as the rectangle around it.
bool covers(const SceneItem& item, const Json& shape, ScenePoint point);

} // namespace mangala
