#pragma once

#include "games/trax/rules.h"

namespace mangala::trax {

/// Who could win with one move, if it were their turn.
struct Threats {
  bool byWhite = false;
  bool byBlack = false;

  bool by(Player player) const { return player == white ? byWhite : byBlack; }
};

/// Play must go on in the layout. A test holds both equal to trying each move under the rules.
Threats threatsOn(const Rules& rules, const Layout& layout);
bool hasWinningMove(const Rules& rules, const Layout& layout, Player player);

} // namespace mangala::trax
