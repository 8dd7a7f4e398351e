#pragma once

#include "game/game.h"

namespace mangala {

/// Any game's fixed cells for a terminal, each with its count or the first letter of its piece.
/// A board without fixed cells is printed as it is typed.
std::string drawPlainGrid(const Game& game, const Position& position, const Outcome* marked,
                          DrawingStyle style);

} // namespace mangala
