#pragma once

#include "check/recording/archive.h"
#include "check/recording/special_moves.h"

namespace mangala {

/// Plays moves for the search, and files each new turn in the archive.
class Explorer {
public:
  /// A turn, and a move to play after it.
  using Step = std::pair<FoundPtr, Move>;

  /// Is called for each new turn. A turn's parent always comes first.
  using Watcher = std::function<void(const FoundTurn&)>;

  /// `samples` are moves to try at turns whose moves are not all listed.
  Explorer(const LawBook& book, const Course& course, std::vector<Move> samples, std::uint64_t seed,
           Watcher watcher);

  /// Adds a position that games can start from. `worth` is that of keeping the position itself.
  FoundPtr addStart(const Position& position, Worth worth);

  /// Returns the turn that each step reaches, or null if its move is illegal.
  std::vector<FoundPtr> play(const std::vector<Step>& steps);

  /// Gives the turn a feature that no other turn has.
  void addUniqueFeature(const FoundPtr& turn, Worth worth);

  Archive& archive() { return archive_; }
  const LawFeatures& laws() const { return laws_; }
  const SpecialMoves& specialMoves() const { return specialMoves_; }
  Random& random() { return random_; }
  /// The total effort of the steps so far, and the total when the last notable feature was found.
  int effort() const { return effort_; }
  int effortAtLastFind() const { return effortAtLastFind_; }

private:
  FoundPtr newTurn(const FoundPtr& parent, const Outcome& outcome, Past past);
  void sampleMoves(FoundTurn& turn);
  void playFor(Player mover, const std::vector<Step>& steps, std::vector<FoundPtr>& reached);

  const LawBook* book_;
  const Game* game_;
  std::vector<Move> samples_;
  Archive archive_;
  PositionFeatures positions_;
  SpecialMoves specialMoves_;
  LawFeatures laws_;
  Random random_;
  Watcher watcher_;
  int turns_ = 0;
  int effort_ = 0;
  int effortAtLastFind_ = 0;
};

} // namespace mangala
