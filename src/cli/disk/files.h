#pragma once

#include "base/emitted.h"
#include "base/system/system.h"

#include <filesystem>
#include <limits>
#include <string>

/// This folder does all the reading and writing of files. Its functions throw a `Refusal` when that
/// fails.
namespace mangala {

using Path = std::filesystem::path;

/// Reads at most `most` bytes of a regular file, starting at `offset`.
std::string readFile(const Path& path, std::size_t most = std::numeric_limits<std::size_t>::max(),
                     std::size_t offset = 0);

/// Creates any missing parent folders.
void writeFile(const Path& path, std::string_view bytes);

/// Together these two functions replace a file atomically, and keep its permissions. Error messages
/// name `path` and not the temporary file.
void writeTemporary(const Path& path, const Stream& write, const Path& temporary);
void moveIntoPlace(const Path& path, const Path& temporary);

/// Creates all of these files. If that fails, it removes whatever it has created.
void createFiles(const Path& folder, const Files& files);

void makeFolder(const Path& folder);

} // namespace mangala
