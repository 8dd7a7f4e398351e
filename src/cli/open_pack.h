#pragma once

#include "cli/disk/packs.h"
#include "cli/run_options.h"

namespace mangala {

/// `openPack`, and then `withMeans`.
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// For a command that names none. Refuses if there is none.
Names packsHere();

} // namespace mangala
