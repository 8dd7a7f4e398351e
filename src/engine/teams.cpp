#include "engine/teams.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {

Teams::Teams(std::vector<std::vector<Player>> members) : members_(std::move(members)) {
  std::ranges::for_each(members_, std::ranges::sort);
  std::ranges::sort(members_);
}

std::string Teams::text() const {
  return empty() ? "" : fmt::format("{}", members_);
}

Player Teams::lowestMemberWith(Player player) const {
  for (const auto& team : members_) {
    if (std::ranges::binary_search(team, player)) {
      return team.front();
    }
  }
  return player;
}

int Teams::leadIn(const std::vector<int>& score, Player player) const {
  std::optional<int> best;
  for (Player other = 1; other <= std::ssize(score); ++other) {
    if (!areTogether(other, player)) {
      best = std::max(best, std::optional(score[other - 1]));
    }
  }
  return score.at(player - 1) - best.value_or(0);
}

} // namespace mangala
