#pragma once

#include "base/strings.h"
#include "games/trax/rules.h"

/// Reads moves and games as people type them, and explains why a move is rejected.
namespace mangala::trax {

/// Parses a move. An illegal move fails with its reason, and with a drawing if it makes a cave.
Result<Drop> legalDrop(const Rules& rules, const Position& position, std::string_view text);

Placement placementOf(const Drop& dropped);

/// Plays a pasted game.
Result<Position> replay(const Rules& rules, std::string_view text);

/// Names the cave's cell, and the colour of its tracks.
std::string caveReason(const Layout& layout, const Drop& dropped);

/// Extracts the moves from a pasted or saved game. The record may also have the variant and "A vs
/// B" at the top, move numbers, `;` comments, and a last word such as `Resign`.
Result<Names> movesOfRecord(const Rules& rules, std::string_view text);

} // namespace mangala::trax
