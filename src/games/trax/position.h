#pragma once

#include "games/trax/rules.h"

/// Between what people type, `Position` and the rules' own types.
namespace mangala::trax {

Position startPosition();
/// `before` must be one that is not over.
Position positionAfter(const Position& before, const Move& move, const Turn& turn);

Layout layoutOf(const Position& position);
/// `nobody` unless the game is won.
Player winnerOf(const Position& position);

/// Refuses an illegal move with its reason, and draws a cave.
Result<Placement> legalPlacement(const Rules& rules, const Position& position,
                                 std::string_view text);
/// The move must be legal.
Turn turnOf(const Rules& rules, const Position& position, const Move& move);

/// Plays a pasted game.
Result<Position> replay(const Rules& rules, std::string_view text);

/// Names the cave's cell, and the colour of its tracks.
std::string caveReason(const Layout& layout, const Drop& dropped);

} // namespace mangala::trax
