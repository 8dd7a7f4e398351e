#pragma once

#include "check/changes/traits.h"

namespace mangala {

/// The clues that one change to the engine seems to have caused.
struct ClueGroup {
  /// The clues that show the change most directly. They all have one aspect.
  Clues clues;
  /// The other clues that the change accounts for.
  Clues consequences{};
  /// The rules that are about the moves of the clues, in the order of the course.
  std::vector<const Rule*> rules{};
  /// What those moves have in common, if anything: the value of one fact, or its negation.
  std::optional<Condition> trait{};
  /// `trait` is that of a move which is still legal at each of the turns.
  bool isTraitOfKept = false;
};

/// The engine's source is not known, so the groups are a statistical guess. The clues of lost moves
/// may be given the facts of similar recorded moves.
std::vector<ClueGroup> groupClues(const Game& game, const Course& course, const RulesLock& lock,
                                  const ReplayedGames& games, std::vector<Clue>& clues);

} // namespace mangala
