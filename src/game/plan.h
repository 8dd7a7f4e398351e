#pragma once

#include "game/outcome.h"

namespace mangala {

/// A move that was chosen ahead of time, on a board that may have lain any way round.
struct Plan {
  /// Positions in the game's `normalized` form.
  std::string before;
  std::string move;
  std::string after;
};

struct PlanMatch {
  enum class Time { now, later, never };

  Time time = Time::never;
  /// Now, the move as it is written on the present board.
  Move move{};
  /// Otherwise, why not.
  std::string reason{};
};

} // namespace mangala
