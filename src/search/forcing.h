#pragma once

#include "search/prover.h"

#include <map>

namespace mangala {

/// Proves whether a learner can force a move that meets a condition, against any defence.
class Forcing {
public:
  Forcing(Prover& prover, Condition goal, Player learner)
      : prover_(&prover), goal_(std::move(goal)), learner_(learner) {}

  /// The fewest moves of the learner's that force it, from a position with anyone to move.
  /// Absent if `most` do not.
  std::optional<int> par(const Position& position, int most);

  /// The other side's most stubborn moves, up to the learner's turn or the end of the game.
  std::vector<Outcome> defence(Position position, int most);

private:
  bool forces(const Position& position, int moves);
  bool forcesAfterReply(const Outcome& reply, int moves);
  bool isMetByTheEnd(const Outcome& reply) const;

  Prover* prover_;
  Condition goal_;
  Player learner_;
  std::map<std::pair<Position, int>, bool> known_;
};

} // namespace mangala
