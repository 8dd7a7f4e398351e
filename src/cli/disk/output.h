#pragma once

#include "base/strings.h"
#include "cli/disk/files.h"

namespace mangala {

/// Stands for the pack's id in a folder whose subfolders hold several packs. No id looks like it.
inline const std::string severalPacks = "*";

/// How a folder differs from the generated output. Files of targets that were not generated are
/// ignored.
struct OutputChanges {
  Names missing;
  Names outdated;
  /// Files that an earlier run generated, and this run does not.
  Names obsolete;
  std::size_t current = 0;
  /// Each edited file that was replaced or removed, with the path of its saved copy.
  std::map<std::string, std::string> savedEdits;
  /// The number of other files that were copied because the manifest has no hash for them.
  std::size_t savedUnchecked = 0;
};

/// Whether the folder has only generated files. It is also true if an earlier run wrote this target
/// there.
bool holdsOnlyOutput(const Path& folder, const std::string& target);

OutputChanges checkOutput(const Path& folder, const Output& output);

/// Writes a pack's output to the folder, after waiting for any other run to finish with it. Unless
/// `mayOverwrite` is set, it refuses a folder with another pack's output, and refuses to replace a
/// file that it did not generate. After a refusal or a full disk, no file has changed.
OutputChanges writeOutput(const Path& folder, const std::string& pack, const Output& output,
                          bool mayOverwrite);

} // namespace mangala
