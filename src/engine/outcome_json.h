#pragma once

#include "engine/game.h"

namespace mangala {

/// A JSON number if the move is written as a number, and otherwise a string.
Json moveJson(const Move& move);

/// The line of the batch protocol that asks for this outcome.
Json requestJson(const Game& game, const Outcome& outcome);

/// A move's JSON, which is the same in generated files, in the batch protocol and in the
/// TypeScript.
Json outcomeJson(const Game& game, const Outcome& outcome);

/// For example, "30–18".
std::string scoreText(const Game& game, const Position& position);

} // namespace mangala
