#pragma once

#include "cli/disk/files.h"
#include "pack/pack.h"

namespace mangala {

Names builtInPackNames();
PackFiles builtInPack(const std::string& name);

/// The pack's folder, given that folder or one of the pack's YAML files.
std::optional<Path> packFolder(const Path& path);

/// Opens the pack at this path, or else the built-in pack with this name.
PackFiles openPack(const std::string& pathOrName);

/// The pack in the working directory, or else the packs under `content/`, or else those one folder
/// down.
Names findPacks();

} // namespace mangala
