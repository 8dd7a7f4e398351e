#pragma once

#include "engine/search/solution.h"

namespace mangala {

/// Finds the value of a position and of its moves by asking a `Solver` yes-or-no questions. Every
/// lead is from the mover's side.
class Analysis {
public:
  /// The position must not be over.
  Analysis(const Game& game, Solver& solver, const Position& position);

  /// The bounds that are proved so far.
  Bounds value() const { return value_; }
  const std::vector<MoveValue>& moves() const { return moves_; }

  // These functions return false or nothing if the solver was stopped.

  bool solve();
  bool solveEveryMove();
  /// Narrows the bounds from the outside in, where questions are cheap. Use it when time is short.
  void tighten();
  /// Whether the move at this index of `moves` forces at least the lead.
  std::optional<bool> reaches(std::size_t move, int lead);
  /// A move that is proved to reach the position's exact value.
  std::optional<Move> bestMove();

  /// Sets a value that the caller has already proved.
  void assume(int value) { value_ = {value, value}; }

private:
  void learn(Bounds bounds);
  Solver* solver_;
  Position position_;
  Bounds value_;
  std::vector<MoveValue> moves_;
  std::vector<Position> afters_;
};

/// Perfect play from a position of known value, until the game ends or the solver is stopped.
std::vector<Outcome> bestLine(const Game& game, Solver& solver, Position position, int value);

/// The game's tuned solver if it has one, and otherwise a plain search that goes deeper and deeper.
std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings);

} // namespace mangala
