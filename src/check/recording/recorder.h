#pragma once

#include "check/recording/explorer.h"
#include "check/recording/replay.h"

namespace mangala {

/// Whether the lock's games were chosen for the pack's present boards, laws, facts and options.
/// `trees` are those of its trees that can still be played.
bool isRecordedFor(const RulesLock& lock, const Pack& pack, const std::vector<PackBoard>& boards,
                   const std::vector<PlayedTree>& trees);

struct GameSearch {
  /// About how many moves to play.
  int effort = 0;
  /// Games to play first and to prefer, so that rules.lock changes little. May be null.
  const RulesLock* old = nullptr;
  /// Makes the search short, for when the old games still play as they were recorded.
  bool isTopUp = false;
  std::uint64_t seed = 1;
  Explorer::Watcher watcher{};
};

/// The effort of the search for rules.lock.
int searchEffort(const Setup& setup);

/// Searches for games that show as much of the rules as possible. The result points into `book`.
Archive searchGames(const LawBook& book, const Course& course, const std::vector<PackBoard>& boards,
                    const GameSearch& search, const ProgressScope& progress);

/// Records the best games of a search. `GameSearch` explains `old` and `isTopUp`.
RulesLock recordGames(const Pack& pack, const std::vector<PackBoard>& boards, const RulesLock* old,
                      bool isTopUp, AcceptedChanges acceptedChanges);

} // namespace mangala
