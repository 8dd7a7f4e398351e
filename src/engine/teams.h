#pragma once

#include "engine/outcome.h"

namespace mangala {

/// Who plays with whom. In a game without teams, each player is a team of one.
/// src/client/external/teams.ts is the TypeScript version.
class Teams {
public:
  Teams() = default;
  /// Each player must be in exactly one of the lists. Their order makes no difference.
  explicit Teams(std::vector<std::vector<Player>> members);

  bool empty() const { return members_.empty(); }
  /// In ascending order, as is each team.
  const std::vector<std::vector<Player>>& members() const { return members_; }
  /// As game.yaml writes the teams. Empty in a game without teams.
  std::string text() const;

  /// The lowest-numbered member of the player's team. This is the `winner` when the team wins.
  Player teamOf(Player player) const { return empty() ? player : lowestMemberWith(player); }
  /// Whether the two are partners, or the same player.
  bool areTogether(Player one, Player other) const { return teamOf(one) == teamOf(other); }
  bool arePartners(Player one, Player other) const {
    return one != other && areTogether(one, other);
  }
  bool hasWon(const Position& position, Player player) const {
    return position.winner == teamOf(player);
  }
  bool hasLost(const Position& position, Player player) const {
    return position.winner > nobody && !hasWon(position, player);
  }
  /// The player's points, minus the highest points of any opponent.
  int leadIn(const std::vector<int>& score, Player player) const;

private:
  Player lowestMemberWith(Player player) const;

  std::vector<std::vector<Player>> members_;
};

} // namespace mangala
