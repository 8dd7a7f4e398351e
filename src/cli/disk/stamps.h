#pragma once

#include "cli/disk/files.h"

#include <set>

/// Detects changes to files by polling. Unlike file system events, polling also works on shared and
/// mounted folders.
namespace mangala {

/// The size and modification time of each file that exists.
using Stamps = std::map<Path, std::pair<std::uintmax_t, std::filesystem::file_time_type>>;

Stamps stampsOf(const std::set<Path>& files);

/// The files that `openPack` would read now.
std::set<Path> filesOfPack(const Path& folder);

/// The files with one of these extensions, in the folder and in its subfolders down to a depth.
std::set<Path> filesUnder(const Path& top, const std::set<Path>& extensions, int depth);

/// The file, and the files with its extension that are under its folder.
std::set<Path> filesLike(const Path& file, int depth);

} // namespace mangala
