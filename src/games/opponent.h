#pragma once

#include "engine/outcome.h"

namespace mangala {

/// For two-player engines only. Shared code must not assume two players, which `ci/layers` checks.
inline Player opponent(Player player) {
  return 3 - player;
}

} // namespace mangala
