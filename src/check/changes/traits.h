#pragma once

#include "check/changes/clues.h"
#include "check/recording/topics.h"

/// Finds what the turns that differ have in common, by comparing their moves with all the recorded
/// moves. If only castling moves differ and castling is rare, then castling is what changed.
namespace mangala {

using Clues = std::vector<const Clue*>;

/// A kind of move that could explain some clues.
struct Trait {
  /// The rule is null for a plain value of one fact.
  Topic topic;
  /// The share of the recorded moves that meet the condition.
  double share = 0;
  /// The number of those moves, and of the ones among them that ended the game.
  std::size_t moves = 0;
  std::size_t endings = 0;
};

/// How well a trait explains some clues.
struct Fit {
  const Trait* trait = nullptr;
  /// Which moves have the trait. It is the kept moves where, say, a capture becomes compulsory.
  Side side = Side::played;
  /// The clues that have the trait, and those that do not. The other clues say nothing about it.
  Clues with{};
  Clues without{};
  /// The logarithm of how much likelier the clues are if the trait is the cause than by chance.
  double evidence = 0;

  bool explainsNearlyAll() const { return !with.empty() && with.size() >= 9 * without.size(); }
};

/// The topics of the rules, and the values of the facts that the clues have.
std::vector<Trait> traitsFor(const Course& course, const std::vector<Values>& recordedMoves,
                             const std::vector<Clue>& clues);

/// Every trait that the clues have more often than other moves do, with the best first.
std::vector<Fit> fitsOf(const std::vector<Trait>& traits, const Clues& clues);

/// Whether the trait is about a fact whose value has changed in most of its clues.
bool testsWhatChanged(const Fit* fit);

/// The rules with the narrowest topics that explain nearly all the clues.
std::vector<const Rule*> rulesExplaining(const std::vector<Fit>& fits);

} // namespace mangala
