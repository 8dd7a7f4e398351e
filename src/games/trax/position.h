#pragma once

#include "games/trax/rules.h"

/// Conversions between `Position` and the types of the Trax rules.
namespace mangala::trax {

Position positionOf(const Turn& turn, Player lastMover, std::string history);
Position startPosition();
/// The game must not be over in `before`.
Position positionAfter(const Position& before, const Move& move, const Turn& turn);

Layout layoutOf(const Position& position);

/// The move must be legal.
Turn turnOf(const Rules& rules, const Position& position, const Move& move);

} // namespace mangala::trax
