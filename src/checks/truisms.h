#pragma once

#include "pack/pack.h"

namespace mangala {

/// False for a law that no facts could break, whatever the game: `always: { sown: { atLeast: 0 }
/// }`.
bool canBeBroken(const Law& law, const std::vector<Field>& fields);

} // namespace mangala
