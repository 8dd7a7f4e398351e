#pragma once

#include "game/solver.h"

namespace mangala {

struct MoveValue {
  Move move;
  Bounds value;
};

/// What is proved of a position. Every lead is that of the mover.
struct Solution {
  Player mover = nobody;
  Bounds value;
  std::vector<MoveValue> moves{};
  std::vector<Outcome> line{};
  /// All that was asked for is exact.
  bool isComplete = false;
  Progress progress{};
  /// For a search to a depth: the greatest that it finished.
  std::optional<int> depth{};
};

} // namespace mangala
