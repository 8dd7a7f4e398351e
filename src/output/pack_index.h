#pragma once

#include "base/emitted.h"
#include "base/strings.h"

namespace mangala {

/// Generates the `index.ts` that looks up a pack by its id. The TypeScript of each pack is in the
/// subfolder that is named after the id.
Emitted emitPackIndex(const Names& ids, ImportExtension extension);

} // namespace mangala
