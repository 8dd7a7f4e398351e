#pragma once

#include "content/reader.h"
#include "game/game.h"

namespace mangala {

/// Reads `{ capture: even, captured: { atLeast: 4 } }`, with `any`, `all` and `not`.
std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read);

} // namespace mangala
