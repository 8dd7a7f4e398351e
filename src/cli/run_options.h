#pragma once

#include "cli/command.h"
#include "pack/pack.h"

/// The options that say what a run may use: the pack's external engine, threads, and the cache.
namespace mangala {

Parameter runEngineParameter();
Parameter threadsParameter();
Parameter noCacheParameter();

/// Applies those options, and their environment variables, to the pack.
PackFiles withRunOptions(const Invocation& invocation, PackFiles files);

} // namespace mangala
