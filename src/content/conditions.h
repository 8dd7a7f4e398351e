#pragma once

#include "content/reader.h"
#include "game/condition.h"

namespace mangala {

/// Reads `{ capture: even, captured: { atLeast: 4 } }`, with `any`, `all` and `not`.
std::optional<Condition> readCondition(const Node& node, const std::vector<Field>& facts,
                                       const Reader& read);

} // namespace mangala
