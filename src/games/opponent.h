#pragma once

#include "engine/outcome.h"

namespace mangala {

/// For the engines of games for two. Shared code never asks, and `ci/layers` holds it to that.
inline Player opponent(Player player) {
  return 3 - player;
}

} // namespace mangala
