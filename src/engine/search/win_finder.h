#pragma once

#include "engine/game.h"

namespace mangala {

/// Finds the opponent's win in one after each move of a turn. Trying every reply to every move of a
/// large turn would take an external engine minutes. So once `mostMoves` replies have been played,
/// only the replies that won after another move are tried. A built-in game has no such limit.
class WinFinder {
public:
  WinFinder(const Game& game, std::size_t mostMoves) : game_(&game), mostMoves_(mostMoves) {}

  /// A move that wins at once for the mover, if one is found.
  std::optional<Move> winningMove(const Position& position);

  /// Whether the player has lost, or an opponent can win with their next move whatever the dice
  /// show first.
  bool isLostAtOnce(const Position& position, Player player, int rolls = 2);

private:
  const Game* game_;
  std::size_t mostMoves_;
  std::size_t played_ = 0;
  int searches_ = 0;
  std::vector<Move> wins_;
};

} // namespace mangala
