#pragma once

#include "game/game.h"

#include <algorithm>

namespace mangala {

/// The player's points less the best of the others'.
inline int leadOf(const Game& game, const Position& position, Player player) {
  auto score = game.score(position);
  const int own = score[player - 1];
  score.erase(score.begin() + player - 1);
  return own - *std::ranges::max_element(score);
}

/// Whether the player stays ahead even if the others win every piece that is still in play.
inline bool isAheadForGood(const Game& game, const Position& position, Player player) {
  return leadOf(game, position, player) > (position.isOver() ? 0 : game.piecesInPlay(position));
}

} // namespace mangala
