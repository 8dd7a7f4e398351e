#pragma once

#include "check/laws/past.h"

namespace mangala {

struct Breach {
  /// The move that breaks the law. Its facts include the law's recollections and extremes.
  Outcome outcome;
  /// The moves that lead to the position before it.
  Past past;
  /// For a `compulsory` law, a legal move that meets the law's condition.
  Move rightMove{};
};

struct Judgement {
  /// The move put the law to the test.
  bool isMet = false;
  /// The move shows what a `possible` or an `optional` law claims, for its mover.
  bool isWitness = false;
  std::optional<Breach> breach{};
};

/// Whether the law needs nothing but a move's own facts.
bool isPlain(const Law& law);

/// Tests laws on the moves of one turn. `compulsory`, `least` and `most` need all the legal moves.
/// Playing those is charged to `allowance`, and such a law goes untested once that is spent.
class Judge {
public:
  Judge(const Game& game, const Past& past, int& allowance)
      : game_(&game), past_(&past), allowance_(&allowance) {}

  Judgement judge(const Law& law, const Outcome& outcome);

private:
  /// Empty if the allowance is spent, or if chance does not list its outcomes.
  const std::vector<Outcome>& allMoves(const Position& position);
  Values factsFor(const Law& law, const Outcome& outcome);
  /// Whether the move meets the law's `if`, and does not meet its claim.
  bool isAlternative(const Law& law, const Outcome& outcome);
  Judgement judgeChoice(const Law& law, const Outcome& outcome);

  const Game* game_;
  const Past* past_;
  int* allowance_;
  std::optional<std::vector<Outcome>> allMoves_;
};

/// The `allowance` for each move that is tested.
inline int allowanceForAMove(const Game& game) {
  return std::max(20 / game.costOfAMove(), 1);
}

} // namespace mangala
