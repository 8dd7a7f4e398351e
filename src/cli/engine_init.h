#pragma once

#include "cli/command.h"
#include "cli/disk/files.h"

namespace mangala {

/// Throws a `Refusal` if the folder holds a pack, or anything at one of these paths.
void requireRoomForPack(const Path& folder, const Names& paths);

/// Runs `init --engine FILE` or `init -- COMMAND…`.
Exit initFromEngine(const Invocation& invocation, const Path& folder);

} // namespace mangala
