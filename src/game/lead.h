#pragma once

#include "game/game.h"

#include <algorithm>

namespace mangala {

/// The player's points less the best of the others'.
inline int leadOf(const Game& game, const Position& position, Player player) {
  auto score = game.scoring.score(position);
  const int own = score[player - 1];
  score.erase(score.begin() + player - 1);
  return own - *std::ranges::max_element(score);
}

/// Whether the player has won, or stays ahead even if the others score every piece still in play.
inline bool isAheadForGood(const Game& game, const Position& position, Player player) {
  if (position.isOver() || game.description.layout.scoreCells.empty()) {
    return position.winner == player;
  }
  return leadOf(game, position, player) > game.piecesInPlay(position);
}

/// Search takes one player's gain for the other's loss.
inline void requireTwoPlayers(const Game& game) {
  if (game.description.players != 2) {
    throw Refusal("perfect play is known only in a game for two players");
  }
}

} // namespace mangala
