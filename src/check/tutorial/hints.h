#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// The hints for one turn of a lesson, from the least revealing to the most.
struct TurnHint {
  /// The rule that the solution demonstrates, or null.
  const PlayedRule* rule = nullptr;
  /// The rule applies to a later move of the solution, and not to this one.
  bool isRuleLater = false;
  /// The cells in which the right move does what the task asks, on the board before it.
  std::vector<CellId> cells{};
  /// If there is no such cell, a few moves to choose from, including the right one.
  std::vector<Move> among{};
  Move move{};
};

/// `rule` is null for a puzzle. The turn must have a passing move.
TurnHint hintFor(const Tutorial& tutorial, const std::vector<Attempt>& turn,
                 const PlayedRule* rule);

} // namespace mangala
