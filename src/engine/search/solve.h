#pragma once

#include "engine/search/solution.h"

namespace mangala {

/// Narrows down what moves are worth, a question at a time. Every lead is that of the mover.
class Analysis {
public:
  /// The position must not be over.
  Analysis(const Game& game, Solver& solver, const Position& position);

  /// What is proved so far.
  Bounds value() const { return value_; }
  const std::vector<MoveValue>& moves() const { return moves_; }

  // Each of these is false or absent if the solver was told to stop.

  bool solve();
  bool solveEveryMove();
  /// Moves the bounds in from the outside, where questions are cheap, for when time is short.
  void tighten();
  /// Whether the move, by its place in `moves`, forces the lead.
  std::optional<bool> reaches(std::size_t move, int lead);
  /// A move that is proved to be worth the exact value.
  std::optional<Move> bestMove();

  /// Takes a value that is proved already.
  void assume(int value) { value_ = {value, value}; }

private:
  void learn(Bounds bounds);
  Solver* solver_;
  Position position_;
  Bounds value_;
  std::vector<MoveValue> moves_;
  std::vector<Position> afters_;
};

/// Perfect play from a position of known value to the end, or as far as the solver was let go.
std::vector<Outcome> bestLine(const Game& game, Solver& solver, Position position, int value);

/// The game's own solver, or else a plain search through the interface, ever deeper.
std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings);

} // namespace mangala
