#include "check/mining/choice_groups.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

std::size_t sharedStart(std::string_view one, std::string_view other) {
  return std::ranges::mismatch(one, other).in1 - one.begin();
}

std::size_t sharedEnd(std::string_view one, std::string_view other) {
  return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin();
}

/// Engines tell the sides apart by case (`N`, `n`), by a prefix (`wN`, `bN`), by a suffix, or by a
/// letter whose case marks the rank (`w`, `b` and `W`, `B`).
std::size_t likeness(std::string_view one, std::string_view other) {
  constexpr std::size_t bonusForSameLetters = 100;
  const auto isCapital = [](std::string_view name) { return capitalised(name) == name; };
  return (lowerCase(one) == lowerCase(other) ? bonusForSameLetters : 0) +
         2 * (sharedStart(one, other) + sharedEnd(one, other)) +
         (isCapital(one) == isCapital(other) ? 1 : 0) + (one.size() == other.size() ? 1 : 0);
}

/// Adds each of a player's values to the group that it is most like, the best matches first.
void addToGroups(ChoiceGroup values, std::vector<ChoiceGroup>& groups) {
  std::vector<std::tuple<std::size_t, std::size_t, std::string_view>> matches;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    for (const std::string_view value : values) {
      matches.emplace_back(likeness(groups[i].front(), value), i, value);
    }
  }
  std::ranges::sort(matches, std::greater());
  std::set<std::size_t> filled;
  for (const auto& [score, group, value] : matches) {
    if (!filled.contains(group) && std::erase(values, value) > 0) {
      filled.insert(group);
      groups[group].push_back(value);
    }
  }
  std::ranges::for_each(values, [&](std::string_view value) { groups.push_back({value}); });
}

} // namespace

std::vector<ChoiceGroup> groupsOf(const MoveTable& table, const Field& choice) {
  const std::vector<int>& values = table.column(choice.name);
  std::vector<std::set<Player>> players(choice.choices.size() + 1);
  for (std::size_t row = 0; row < table.size(); ++row) {
    players[values[row]].insert(table.turnOf(row).position.mover);
  }
  std::vector<ChoiceGroup> singles;
  std::map<Player, ChoiceGroup> byPlayer;
  bool isShared = false;
  for (std::size_t i = 0; i < choice.choices.size(); ++i) {
    if (choice.choices[i] != none && !players[i].empty()) {
      singles.push_back({choice.choices[i]});
      byPlayer[*players[i].begin()].push_back(choice.choices[i]);
      isShared = isShared || players[i].size() > 1;
    }
  }
  if (isShared || choice.name == "result") {
    return singles;
  }
  std::vector<ChoiceGroup> groups;
  for (const auto& [player, ofPlayer] : byPlayer) {
    addToGroups(ofPlayer, groups);
  }
  return groups;
}

ChoiceGroup groupTestedBy(const Condition& condition) {
  ChoiceGroup values;
  for (const Condition& each : condition.parts.empty() ? std::vector{condition} : condition.parts) {
    values.push_back(std::get<std::string_view>(each.value));
  }
  return values;
}

Names namesOfGroup(const ChoiceGroup& group) {
  Names shared = splitName(group.front());
  for (const std::string_view value : group) {
    const Names words = namesOf(splitName(value), lowerCase);
    std::erase_if(shared,
                  [&](auto& word) { return std::ranges::count(words, lowerCase(word)) == 0; });
  }
  if (group.size() == 1 || shared.empty()) {
    return {group.begin(), group.end()};
  }
  // A letter keeps its case, and a word does not.
  const std::string name = join(shared, "");
  return {name.size() > 2 ? lowerCase(name.substr(0, 1)) + name.substr(1) : name};
}

} // namespace mangala
