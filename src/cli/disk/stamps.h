#pragma once

#include "cli/disk/files.h"

#include <set>

/// Telling that files have changed by looking again, which also works on the shared and mounted
/// folders that send no events.
namespace mangala {

/// Each file's size and time, by path. An absent file has none.
using Stamps = std::map<Path, std::pair<std::uintmax_t, std::filesystem::file_time_type>>;

Stamps stampsOf(const std::set<Path>& files);

/// Those that `openPack` would read now.
std::set<Path> filesOfPack(const Path& folder);

/// The file, and those beside it of the same kind, which it may import.
std::set<Path> withSiblings(const Path& file);

} // namespace mangala
