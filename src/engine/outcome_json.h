#pragma once

#include "engine/game.h"

namespace mangala {

/// A number if it is written as one, and otherwise a string.
Json moveJson(const Move& move);

/// The request that asks for this outcome.
Json requestJson(const Game& game, const Outcome& outcome);

/// The one record of a move that JSON output, the batch protocol and the TypeScript share.
Json outcomeJson(const Game& game, const Outcome& outcome);

/// "30–18".
std::string scoreText(const Game& game, const Position& position);

} // namespace mangala
