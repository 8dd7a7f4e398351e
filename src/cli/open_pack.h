#pragma once

#include "cli/disk/packs.h"
#include "cli/run_options.h"

namespace mangala {

/// Opens the pack, and applies `withRunOptions` to it.
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// The packs to use when a command names none. Throws a `Refusal` if it finds no pack.
Names packsHere();

} // namespace mangala
