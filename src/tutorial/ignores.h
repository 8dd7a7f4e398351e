#pragma once

#include "content/pack.h"

namespace mangala {

/// Drops the warnings and notes that `ignore` in game.yaml names, and reports each entry that
/// silences nothing.
Diagnostics withoutIgnored(const Pack& pack, Diagnostics diagnostics);

} // namespace mangala
