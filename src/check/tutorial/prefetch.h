#pragma once

#include "pack/pack.h"

namespace mangala {

/// For a team's engine that is like a built-in one: replays the pack on that, and tells the team's
/// what it will be asked, so that thousands of calls go in one stream. No verdict comes from here.
void rehearse(const Pack& pack, Diagnostics& diagnostics);

} // namespace mangala
