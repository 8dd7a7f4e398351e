#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// What a stuck learner is told at one turn of a lesson, from the least to the most.
struct TurnHint {
  /// Null if the solution shows off no rule.
  const PlayedRule* rule = nullptr;
  /// It is a later move of the solution that shows off the rule.
  bool isRuleLater = false;
  /// Where the move has its effect, as cells of the board before it.
  std::vector<CellId> cells{};
  /// Failing any such cell, a few moves to choose from, the right one among them.
  std::vector<Move> among{};
  Move move{};
};

/// `rule` is null for a puzzle. The turn must have a passing move.
TurnHint hintFor(const Tutorial& tutorial, const std::vector<Attempt>& turn,
                 const PlayedRule* rule);

} // namespace mangala
