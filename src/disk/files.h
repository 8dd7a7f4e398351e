#pragma once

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

/// Writes `temporary` and renames it, so that `path` is never seen half-written.
void replaceFile(const Path& path, std::string_view bytes, const Path& temporary);

} // namespace mangala
