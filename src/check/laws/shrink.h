#pragma once

#include "check/laws/judge.h"

namespace mangala {

/// Looks for a breach of the same law on a board with fewer pieces, or after fewer moves. `effort`
/// is about how many moves it may play.
Breach simplestBreach(const LawBook& book, const Law& law, Breach breach, int effort);

} // namespace mangala
