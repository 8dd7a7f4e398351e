#pragma once

#include "games/trax/rules.h"

namespace mangala::trax {

/// Who could win with one move, if it were their turn.
struct Threats {
  bool byWhite = false;
  bool byBlack = false;

  bool by(Player player) const { return player == white ? byWhite : byBlack; }
};

/// The game must not be over. A test compares both functions with trying every legal move.
Threats threatsOn(const Rules& rules, const Layout& layout);
bool hasWinningMove(const Rules& rules, const Layout& layout, Player player);

} // namespace mangala::trax
