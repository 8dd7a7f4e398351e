#pragma once

#include "pack/pack.h"

namespace mangala {

/// Returns the new contents of each pack file that is not in the current format. Comments,
/// encodings and line endings are kept. `lock` is the pack's lock with its old records completed.
Files upgradedFiles(const PackFiles& files, const Pack& pack, const std::optional<Lock>& lock);

} // namespace mangala
