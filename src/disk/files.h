#pragma once

#include "core/emitted.h"
#include "system/system.h"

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

/// Writes `temporary` and renames it, so that `path` is never seen half-written. It keeps its mode.
void replaceFile(const Path& path, std::string_view bytes, const Path& temporary);

/// The two halves of that, for bytes that come in pieces. Errors name `path`.
void writeTemporary(const Path& path, const Tail& pour, const Path& temporary);
void moveIntoPlace(const Path& path, const Path& temporary);

/// `replaceFile` for a file of the user's, which keeps its links too.
void rewriteFile(const Path& path, std::string_view bytes);

/// Writes all of these new files or, if it cannot, leaves nothing of them behind.
void createFiles(const Path& folder, const Files& files);

void makeFolder(const Path& folder);

} // namespace mangala
