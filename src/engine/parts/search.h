#pragma once

#include "engine/solver.h"

namespace mangala {

/// Optional short cuts and limits for searches. No short cut may change a search's answer.
struct Search {
  /// The position after a legal move. It is quicker than `play`, because it computes no facts.
  std::function<Position(const Position&, const Move&)> next{};
  /// A solver that is tuned to this game, to use instead of the general solver.
  std::function<std::unique_ptr<Solver>(const SolverSettings&)> solver{};
  /// The default depth of `mangala solve`, for a game that is too large to search to its end.
  std::optional<int> usualDepth{};
  /// About how many other moves `play` tries to compute a move's facts. Budgets count these moves.
  std::function<int(const Position&)> movesTriedForFacts{};
  /// Returns false only if no move wins at once, which saves trying every move.
  std::function<bool(const Position&)> mayWinAtOnce{};
  /// Whether some move wins at once, exactly, so that proofs can skip their last move. Give this
  /// only in a game without chance or secrets, where a player always has a move that does not make
  /// an opponent the winner.
  std::function<bool(const Position&)> canWinAtOnce{};
};

} // namespace mangala
