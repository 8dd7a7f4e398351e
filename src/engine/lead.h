#pragma once

#include "engine/game.h"

#include <algorithm>

namespace mangala {

/// The player's points less the best of the others'. Where points do not decide the game, an ending
/// is 1, 0 or -1.
inline int leadOf(const Game& game, const Position& position, Player player) {
  if (position.isOver() && !game.scoring.decidesWinner) {
    return position.winner == player ? 1 : (position.winner == nobody ? 0 : -1);
  }
  auto score = game.scoring.score(position);
  const int own = score[player - 1];
  score.erase(score.begin() + player - 1);
  return score.empty() ? own : own - std::ranges::max(score);
}

/// Whether the player has won, or stays ahead even if the others score every piece still in play.
inline bool isAheadForGood(const Game& game, const Position& position, Player player) {
  if (position.isOver() || game.description.layout.scoreCells.empty()) {
    return position.winner == player;
  }
  return leadOf(game, position, player) > game.piecesInPlay(position);
}

/// The first move with which the mover can choose to win at once.
inline std::optional<Move> winningMove(const Game& game, const Position& position) {
  if (position.awaitsChance || !game.search.mayEnd(position) ||
      (game.search.canWinAtOnce && !game.search.canWinAtOnce(position))) {
    return std::nullopt;
  }
  for (const Move& move : game.movesToPlay(position)) {
    if (game.next(position, move).winner == position.mover) {
      return move;
    }
  }
  return std::nullopt;
}

/// Whether the player has lost, or another wins with their next move, whatever is rolled first.
inline bool isLostAtOnce(const Game& game, const Position& position, Player player, int rolls = 2) {
  if (position.isOver()) {
    return position.winner != player && position.winner != nobody;
  }
  if (!position.awaitsChance) {
    return position.mover != player && winningMove(game, position);
  }
  return rolls > 0 && !game.isSampled(position) &&
         std::ranges::all_of(game.legalMoves(position), [&](const Move& move) {
           return isLostAtOnce(game, game.next(position, move), player, rolls - 1);
         });
}

/// Search takes one player's gain for the other's loss, and each move for a choice.
inline void requirePerfectPlay(const Game& game) {
  if (game.description.hasChance) {
    throw Refusal("perfect play is known only in a game without chance");
  }
  if (game.description.hasSecrets) {
    throw Refusal("perfect play is known only in a game without secrets");
  }
  if (game.description.hasUnlistedMoves) {
    throw Refusal("perfect play is known only in a game that lists all its moves");
  }
  if (game.description.players != 2) {
    throw Refusal("perfect play is known only in a game for two players");
  }
}

} // namespace mangala
