#pragma once

#include "cli/command.h"
#include "cli/disk/packs.h"
#include "pack/pack.h"

/// Finds and opens the pack that a command works on.
namespace mangala {

// The options that say what a run may use: the pack's external engine, threads, and the cache.

Parameter runEngineParameter();
Parameter threadsParameter();
Parameter noCacheParameter();
Parameter verboseParameter();

/// Applies those options, and their environment variables, to the pack.
PackFiles withRunOptions(const Invocation& invocation, PackFiles files);

/// Opens the pack, and applies `withRunOptions` to it.
PackFiles openPack(const Invocation& invocation, const std::string& pathOrName);

/// The `mangala check` command to suggest after this run, which has `--run-engine` if this run has.
std::string suggestedCheck(const Invocation& invocation, const std::string& root);

/// The packs to use when a command names none. Throws a `Refusal` if it finds no pack.
Names packsHere();

/// The folder in the argument `pack`. The default is the only pack that `findPacks` finds.
Path chooseFolder(const Invocation& invocation);

} // namespace mangala
