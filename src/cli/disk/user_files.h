#pragma once

#include "cli/disk/files.h"

#include <vector>

/// Writes to files that people edit too. No function here replaces bytes that it was not told of.
namespace mangala {

/// Replaces the file in one step, and keeps its mode and its links. Refuses anything that is not a
/// regular file.
void rewriteFile(const Path& path, std::string_view bytes);

/// Refuses to go on if a file with content is at `path`, unless `isOurs` accepts its bytes.
void requireReplaceable(const Path& path, const std::function<bool(std::string_view)>& isOurs);

inline constexpr std::string_view editsFolder = ".mangala-edits/";

/// Copies a file into the folder's `editsFolder`, and returns the copy's path within the folder.
std::string saveCopy(const Path& folder, const std::string& path);

/// A file's path within a folder, and its new bytes.
using FileChange = std::pair<std::string, std::string>;

/// Makes the changes in their order. `asRead` has the files as they were when the command started.
/// If a file to be changed differs from that now, or if the disk is full, no file changes.
void changeFiles(const Path& folder, const Files& asRead, const std::vector<FileChange>& changes);

} // namespace mangala
