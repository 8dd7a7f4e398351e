#pragma once

#include "cli/disk/files.h"
#include "pack/pack.h"

namespace mangala {

Names builtInPackNames();
PackFiles builtInPack(const std::string& name);

/// The folder of the pack that `path` is, or is a file of.
std::optional<Path> packFolder(const Path& path);

/// The pack at that path, or else the built-in one of that name.
PackFiles openPack(const std::string& pathOrName);

/// The pack in the working folder, else those under `content/`, else those one folder down.
Names findPacks();

} // namespace mangala
