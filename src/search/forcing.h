#pragma once

#include "search/prover.h"

#include <map>

namespace mangala {

/// Proves whether a learner can force a move that meets a condition, against any defence.
class Forcing {
public:
  Forcing(Prover& prover, Condition goal, Player learner);

  /// The fewest moves of the learner's that force it, from a position with anyone to move.
  /// Absent if `most` do not.
  std::optional<int> par(const Position& position, int most);

  /// The other side's most stubborn moves, up to the learner's turn or the end of the game.
  std::vector<Outcome> defence(Position position, int most);

private:
  /// Whether a move of the learner's meets the goal, and where it leads.
  std::pair<bool, Position> attempt(const Position& position, const Move& move);
  bool forces(const Position& position, int moves);
  Move stubbornReply(const Position& position, int most);
  bool isMetAtEnd(const Position& end) const;

  Prover* prover_;
  Condition goal_;
  Player learner_;
  /// Only a game's end can meet the goal, so the search needs no facts.
  bool needsOnlyEndings_;
  std::map<std::pair<Position, int>, bool> known_;
  /// By side and moves left. What settled one position often settles the next, so it goes first.
  std::map<std::pair<bool, int>, Move> lastDecisive_;
};

} // namespace mangala
