#pragma once

#include "cli/command.h"
#include "disk/packs.h"

namespace mangala {

Parameter runEngineParameter();
Parameter threadsParameter();
Parameter noCacheParameter();

/// The files, with what the user has allowed: threads, the cache, and running the pack's engine.
PackFiles withMeans(const Invocation& invocation, PackFiles files);
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// For a command that names none. Refuses if there is none.
Names packsHere();

} // namespace mangala
