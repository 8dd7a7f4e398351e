#pragma once

#include "engine/teams.h"

namespace mangala {

/// The score in a game without points: 1 for the winner and their partners, and 0 for the others.
std::vector<int> pointForTheWinner(const Position& position, int players, const Teams& teams);

/// For a game with points.
struct Scoring {
  /// Each player's points, starting with player 1.
  std::function<std::vector<int>(const Position&)> score;
  /// The largest lead with which a game can end.
  int greatestLead = 1;
  /// False if the points are only for display. Searches then compare winners instead of points.
  bool decidesWinner = true;
};

} // namespace mangala
