#pragma once

#include "check/recording/replay.h"

namespace mangala {

/// Whether the lock's games were chosen for the pack's present boards, laws, facts and options.
/// `trees` are those of its trees that can still be played.
bool isRecordedFor(const RulesLock& lock, const Pack& pack, const std::vector<PackBoard>& boards,
                   const std::vector<PlayedTree>& trees);

/// Searches for games that show as much of the rules as possible, and records them. It plays the
/// games of the `old` lock first and prefers to keep those, so that the file changes little.
/// `isTopUp` makes the search short, for when the old games still play as they were recorded.
RulesLock recordGames(const Pack& pack, const std::vector<PackBoard>& boards, const RulesLock* old,
                      bool isTopUp, AcceptedChanges acceptedChanges);

} // namespace mangala
