#pragma once

#include "pack/pack.h"

namespace mangala {

/// Reads a task: `{ capture: even, captured: { atLeast: 4 } }`, with `any`, `all` and `not`.
std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read);

/// Reads `{ if: …, then: … }`, `{ never: … }` or `{ always: … }`.
std::optional<Law> readLaw(const Node& node, const Game& game, const Reader& read);

} // namespace mangala
