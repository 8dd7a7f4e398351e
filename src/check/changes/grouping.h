#pragma once

#include "check/changes/traits.h"

namespace mangala {

/// The clues that one change to the engine seems to have caused.
struct ClueGroup {
  /// The clues that show the change most directly. They all have one aspect.
  Clues clues;
  /// The change's other clues: its side effects, a few exceptions to its trait, and the clues of
  /// any smaller group that was taken for the same cause.
  Clues others{};
  /// The rules that are about the moves of the clues, in the order of the course.
  std::vector<const Rule*> rules{};
  /// What those moves have in common, if anything: the value of one fact, or its negation.
  std::optional<Condition> trait{};
  /// `trait` is that of a move which is still legal at each of the turns.
  bool isTraitOfKept = false;

  void addRules(const std::vector<const Rule*>& more);
};

/// The engine's source is not known, so the groups are a statistical guess. Suppose that Black can
/// no longer castle, and 30 recorded turns lack the move O-O. Each of those turns is a `Clue`.
/// "`castle` is kingside" is a `Trait` of 1% of all recorded moves, but of every lost move, so its
/// `Fit` to the clues has much evidence. The same condition is the `if` of a law, which makes it a
/// `Topic` of the rule `castling`. So the 30 clues form one group, and the group names that rule.
///
/// The clues of lost moves may be given the facts of similar recorded moves.
std::vector<ClueGroup> groupClues(const Game& game, const Course& course, const RulesLock& lock,
                                  const ReplayedGames& games, std::vector<Clue>& clues);

} // namespace mangala
