#pragma once

#include "cli/command.h"
#include "disk/packs.h"

namespace mangala {

Parameter runEngineParameter();

/// `openPack`, with leave to run the pack's own engine if the user has given it.
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// For a command that names none. Refuses if there is none.
Names packsHere();

} // namespace mangala
