#pragma once

#include "check/changes/grouping.h"
#include "check/changes/rule_change.h"

namespace mangala {

/// Picks the group's simplest clue, and says in words what differs there.
RuleChange describeChange(const std::shared_ptr<const Game>& game, const ReplayedGames& games,
                          const ClueGroup& group);

} // namespace mangala
