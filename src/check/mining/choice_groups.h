#pragma once

#include "check/mining/move_table.h"

namespace mangala {

/// Some values of a choice that mean the same to a player, such as the two sides' knights.
using ChoiceGroup = std::vector<std::string_view>;

/// The values of the choice that some move has, apart from `none`. If each of those values belongs
/// to one player, then each is grouped with the most alike value of every other player, and the
/// first player's value comes first. Otherwise each value is a group by itself.
std::vector<ChoiceGroup> groupsOf(const MoveTable& table, const Field& choice);

/// The values that a condition names. The condition must be one value of a choice, or `any` of
/// several values.
ChoiceGroup groupTestedBy(const Condition& condition);

/// One word for the group: `knight` for `whiteKnight` and `blackKnight`, and `N` for `wN` and `bN`.
/// Values that share no word, such as `attacker` and `defender`, each keep their own name.
Names namesOfGroup(const ChoiceGroup& group);

} // namespace mangala
