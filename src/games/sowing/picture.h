#pragma once

#include "game/picture.h"
#include "games/sowing/rules.h"

namespace mangala::sowing {

/// A move to mark on a board: the one that it is played from, or the one that it leads to.
struct MarkedTurn {
  int pit = 0;
  Turn turn;
  bool isDone = false;
};

Picture paintBoard(const Rules& rules, const Board& board, const std::optional<MarkedTurn>& marked);

} // namespace mangala::sowing
