#pragma once

#include "base/strings.h"
#include "games/trax/rules.h"

/// Moves and games as people give them, and why some are refused.
namespace mangala::trax {

/// Refuses an illegal move with its reason, and draws a cave.
Result<Drop> legalDrop(const Rules& rules, const Position& position, std::string_view text);

Placement placementOf(const Drop& dropped);

/// Plays a pasted game.
Result<Position> replay(const Rules& rules, std::string_view text);

/// Names the cave's cell, and the colour of its tracks.
std::string caveReason(const Layout& layout, const Drop& dropped);

/// The words that stand for moves in a pasted or saved game. It may have its variant and
/// "A vs B" at the top, move numbers, `;` comments, and a last word such as `Resign`.
Result<Names> movesOfRecord(const Rules& rules, std::string_view text);

} // namespace mangala::trax
