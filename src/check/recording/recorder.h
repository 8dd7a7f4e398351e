#pragma once

#include "check/replay/pack_boards.h"

namespace mangala {

/// What rules.lock would hold now, apart from its games.
RulesLock rulesLockHeading(const Pack& pack, const std::vector<PackBoard>& boards);

/// Searches for games that show as much of the rules as possible, and records them. It plays the
/// games of the `old` lock first and prefers to keep those, so that the file changes little.
/// `isTopUp` makes the search short, for when the old games still play as they were recorded.
RulesLock recordGames(const Pack& pack, const std::vector<PackBoard>& boards, const RulesLock* old,
                      bool isTopUp);

/// The value of an option, or of `clockSeconds`, as both locks store it.
std::string optionText(const Setup& setup, const std::string& name);

} // namespace mangala
