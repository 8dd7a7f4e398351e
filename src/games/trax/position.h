#pragma once

#include "games/trax/rules.h"

/// Between `Position` and the rules' own types.
namespace mangala::trax {

Position positionOf(const Turn& turn, Player lastMover, std::string history);
Position startPosition();
/// `before` must be one that is not over.
Position positionAfter(const Position& before, const Move& move, const Turn& turn);

Layout layoutOf(const Position& position);

/// The move must be legal.
Turn turnOf(const Rules& rules, const Position& position, const Move& move);

} // namespace mangala::trax
