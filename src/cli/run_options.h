#pragma once

#include "cli/command.h"
#include "pack/pack.h"

/// What the user allows a run to use.
namespace mangala {

Parameter runEngineParameter();
Parameter threadsParameter();
Parameter noCacheParameter();

/// The files, with what the user has allowed: threads, the cache, and running the pack's engine.
PackFiles withMeans(const Invocation& invocation, PackFiles files);

} // namespace mangala
