#pragma once

#include "engine/search/prover.h"

#include <map>

namespace mangala {

/// Proves whether a learner can force a move that meets a condition, against any defence and
/// whatever chance does. A sample of chance can refute that. If it does not, `Unproved` is thrown.
class Forcing {
public:
  Forcing(Prover& prover, Condition goal, Player learner);

  /// The fewest moves of the learner's that force it, from a position with anyone to move.
  /// Absent if `most` do not.
  std::optional<int> par(const Position& position, int most);

  /// The most stubborn moves of chance and the others, up to the learner's turn or the end of the
  /// game.
  std::vector<Outcome> defence(Position position, int most);

private:
  enum class Answer { no, open, yes };

  /// Whether a move of the learner's meets the goal, and where it leads.
  std::pair<bool, Position> attempt(const Position& position, const Move& move);
  std::optional<Answer> withoutSearch(const Position& position, int moves);
  /// `waited` is how many moves others have made since the learner's last.
  Answer forces(const Position& position, int moves, int waited = 0);
  Answer forcesAfter(const Position& position, const Move& move, int moves, int waited);
  std::optional<int> knownPar(const Position& position, int most);
  Move stubbornReply(const Position& position, int most);
  bool isMetAtEnd(const Position& end) const;

  Prover* prover_;
  Condition goal_;
  Player learner_;
  /// Only a game's end can meet the goal, so the search needs no facts.
  bool needsOnlyEndings_;
  /// The goal is to win, and the game can tell at once whether a last move does.
  bool skipsLastMoves_;
  using Answers = std::map<std::pair<Position, int>, Answer>;
  Answers known_;
  /// Those that were searched, and not settled.
  std::vector<Answers::iterator> leftOpen_;
  bool hasOpenSample_ = false;
  bool hasOpenList_ = false;
  /// By side and moves left. What settled one position often settles the next, so it goes first.
  std::map<std::pair<bool, int>, Move> lastDecisive_;
};

} // namespace mangala
