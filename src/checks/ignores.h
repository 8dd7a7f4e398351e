#pragma once

#include "tutorial/tutorial.h"

namespace mangala {

/// Drops the warnings and notes that `ignore` in game.yaml names, and reports each entry that
/// silences nothing.
Diagnostics withoutIgnored(const Tutorial& tutorial, Diagnostics diagnostics);

} // namespace mangala
