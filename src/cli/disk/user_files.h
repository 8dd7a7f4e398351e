#pragma once

#include "cli/disk/files.h"

#include <vector>

/// Writes files that people also edit. These functions help a command to avoid overwriting
/// someone's work.
namespace mangala {

/// Replaces the file atomically, and keeps its permissions and links. Refuses anything that is not
/// a regular file.
void rewriteFile(const Path& path, std::string_view bytes);

/// Throws a `Refusal` if a non-empty file exists at `path`, unless `isOurs` returns true for its
/// contents.
void requireReplaceable(const Path& path, const std::function<bool(std::string_view)>& isOurs);

inline constexpr std::string_view editsFolder = ".mangala-edits/";

/// Copies a file into the folder's `editsFolder`, and returns the copy's path within the folder.
std::string saveCopy(const Path& folder, const std::string& path);

/// A file's path within a folder, and its new bytes.
using FileChange = std::pair<std::string, std::string>;

/// Applies the changes in order. `asRead` has the files as they were when the command started. If
/// one of the files has changed since then, or if the disk is full, nothing is written.
void changeFiles(const Path& folder, const Files& asRead, const std::vector<FileChange>& changes);

} // namespace mangala
