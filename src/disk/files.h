#pragma once

#include "core/embedded.h"
#include "system/system.h"

#include <filesystem>
#include <limits>
#include <string>

/// The only folder that touches the disk. Whatever cannot be read or written is a `Refusal`.
namespace mangala {

using Path = std::filesystem::path;

/// At most the first `most` bytes of a regular file.
std::string readFile(const Path& path, std::size_t most = std::numeric_limits<std::size_t>::max());

/// Makes the folders that it needs.
void writeFile(const Path& path, std::string_view bytes);

/// Writes `temporary` and renames it, so that `path` is never seen half-written. It keeps its mode.
void replaceFile(const Path& path, std::string_view bytes, const Path& temporary);

/// The same for a file of the user's, which keeps its links too.
void rewriteFile(const Path& path, std::string_view bytes);

/// Writes all of these new files or, if it cannot, leaves nothing of them behind.
void createFiles(const Path& folder, const Files& files);

void makeFolder(const Path& folder);

} // namespace mangala
