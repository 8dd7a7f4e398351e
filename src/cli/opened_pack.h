#pragma once

#include "cli/run_options.h"
#include "cli/disk/packs.h"

namespace mangala {

/// `openPack`, and then `withMeans`.
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// For a command that names none. Refuses if there is none.
Names packsHere();

} // namespace mangala
