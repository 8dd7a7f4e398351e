#pragma once

#include "engine/engine.h"
#include "games/trax/rules.h"

namespace mangala::trax {

/// A move that was chosen in advance, for a layout that may since have been rotated or mirrored.
/// `before` and `after` are both `normalized` codes, or both `canonical` codes.
struct Plan {
  std::string before;
  std::string move;
  std::string after;
};

struct PlanMatch {
  enum class Time { now, later, never };

  Time time = Time::never;
  /// If the time is `now`, the move as it is written on the current layout.
  Move move{};
  /// Otherwise, why the move cannot be played now.
  std::string reason{};
};

/// Fails only if a part of the plan cannot be parsed.
Result<PlanMatch> matchPlan(const Rules& rules, const Position& position, const Plan& plan);

/// The command `mangala plan`.
GameCommand planCommand();

} // namespace mangala::trax
