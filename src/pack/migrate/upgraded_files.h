#pragma once

#include "pack/pack.h"

namespace mangala {

/// The files of the pack that are not yet written as today's, each with its new bytes. Comments,
/// encodings and line ends stay. `lock` is the pack's lock with its old records completed.
Files upgradedFiles(const PackFiles& files, const Pack& pack, const std::optional<Lock>& lock);

} // namespace mangala
