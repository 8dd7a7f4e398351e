#pragma once

#include "base/emitted.h"
#include "base/system/system.h"

#include <filesystem>
#include <limits>
#include <string>

/// The only folder that touches the disk. Whatever cannot be read or written is a `Refusal`.
namespace mangala {

using Path = std::filesystem::path;

/// At most `most` bytes of a regular file, from an offset.
std::string readFile(const Path& path, std::size_t most = std::numeric_limits<std::size_t>::max(),
                     std::size_t offset = 0);

/// Makes the folders that it needs.
void writeFile(const Path& path, std::string_view bytes);

/// These two replace a file so that it is never seen half-written, and keep its mode. The bytes may
/// come in pieces. Errors name `path`.
void writeTemporary(const Path& path, const Tail& pour, const Path& temporary);
void moveIntoPlace(const Path& path, const Path& temporary);

/// Writes all of these new files or, if it cannot, leaves nothing of them behind.
void createFiles(const Path& folder, const Files& files);

void makeFolder(const Path& folder);

} // namespace mangala
