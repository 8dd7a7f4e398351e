#pragma once

#include "engine/game.h"

#include <algorithm>

namespace mangala {

/// The player's points minus the highest points of any opponent. In a game that points do not
/// decide, a finished game gives 1 for a win, 0 for a draw and -1 for a loss.
inline int leadOf(const Game& game, const Position& position, Player player) {
  if (position.isOver() && !game.scoreDecides()) {
    return game.teams().hasWon(position, player) ? 1 : (position.winner == nobody ? 0 : -1);
  }
  return game.teams().leadIn(game.score(position), player);
}

/// Whether the player has won, or stays ahead even if the others score every piece still in play.
inline bool isAheadForGood(const Game& game, const Position& position, Player player) {
  if (position.isOver() || game.layout().scoreCells.empty()) {
    return game.teams().hasWon(position, player);
  }
  return leadOf(game, position, player) > game.piecesInPlay(position);
}

/// The first legal move that wins at once for the mover, if there is one.
inline std::optional<Move> winningMove(const Game& game, const Position& position) {
  if (position.awaitsChance || !game.mayWinAtOnce(position)) {
    return std::nullopt;
  }
  for (const Move& move : game.movesToPlay(position)) {
    if (game.teams().hasWon(game.next(position, move), position.mover)) {
      return move;
    }
  }
  return std::nullopt;
}

/// Throws a `Refusal` unless the game has two players, no chance, no secrets and a full list of
/// moves. The solvers assume all of these.
inline void requirePerfectPlay(const Game& game) {
  if (game.hasChance()) {
    throw Refusal("perfect play is known only in a game without chance");
  }
  if (game.hasSecrets()) {
    throw Refusal("perfect play is known only in a game without secrets");
  }
  if (game.hasUnlistedMoves()) {
    throw Refusal("perfect play is known only in a game that lists all its moves");
  }
  if (game.players() != 2) {
    throw Refusal("perfect play is known only in a game for two players");
  }
}

} // namespace mangala
