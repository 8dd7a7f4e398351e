#pragma once

#include "engine/search/prover.h"

#include <map>

namespace mangala {

/// Proves whether a learner can force a move that meets a condition, against any defence and any
/// outcome of chance. A partner plays for the learner, and a partner's moves are not counted. Where
/// chance can only be sampled, the sample can refute the claim but not prove it, so
/// `Prover::Unproved` is thrown.
class Forcing {
public:
  Forcing(Prover& prover, Condition goal, Player learner);

  /// The fewest moves in which the learner can force the goal. Anyone may be to move in the
  /// position. Returns nothing if `most` moves are not enough.
  std::optional<int> par(const Position& position, int most);

  /// The moves of chance and of the opponents that hold out longest, and a partner's moves that
  /// help most, up to the learner's next turn or the end of the game.
  std::vector<Outcome> defence(Position position, int most);

private:
  enum class Answer { no, open, yes };

  /// Plays a move of the learner's. Returns whether the move meets the goal, and the position after
  /// it.
  std::pair<bool, Position> attempt(const Position& position, const Move& move);
  std::optional<Answer> withoutSearch(const Position& position, int moves);
  /// `waited` counts the moves that chance and the other players have made since the learner last
  /// moved.
  Answer forces(const Position& position, int moves, int waited = 0);
  Answer forcesAfter(const Position& position, const Move& move, int moves, int waited);
  /// Asks an external engine, in two batches, for the opponent's replies to the learner's last
  /// moves.
  void prefetchLastReplies(const Position& position, std::span<const Move> moves);
  std::optional<int> knownPar(const Position& position, int most);
  Move longestDefence(const Position& position, int most);
  Move bestHelp(const Position& position, int most);
  /// The moves that the learner still needs after another player's move. It is -1 if that move met
  /// the goal, and above `most` if `most` moves are not known to be enough.
  int movesNeeded(const Position& after, int most);
  /// Whether the learner or a partner picks the next move.
  bool isOurChoice(const Position& position) const;
  bool isMetAtEnd(const Position& end) const;

  Prover* prover_;
  Condition goal_;
  Player learner_;
  /// Only a game's end can meet the goal, so the search needs no facts.
  bool needsOnlyEndings_;
  /// The goal is to win, and the game has an exact test for a win in one, so the last move needs no
  /// search.
  bool skipsLastMoves_;
  using Answers = std::map<std::pair<Position, int>, Answer>;
  Answers known_;
  /// The entries of `known_` that were searched without reaching a yes or a no.
  std::vector<Answers::iterator> leftOpen_;
  bool hasOpenSample_ = false;
  bool hasOpenList_ = false;
  /// The move that last decided a position, by side and by moves left. It often decides the next
  /// position too, so it is tried first.
  std::map<std::pair<bool, int>, Move> lastDecisive_;
};

} // namespace mangala
