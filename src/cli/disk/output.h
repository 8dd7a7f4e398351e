#pragma once

#include "base/strings.h"
#include "cli/disk/files.h"

namespace mangala {

/// How a folder differs from the output. Targets that the output lacks are left out of account.
struct OutputChanges {
  Names missing;
  Names outdated;
  /// Generated earlier, and no longer.
  Names obsolete;
  std::size_t current = 0;
  /// Each edited file that was replaced or removed, and where its copy is.
  std::map<std::string, std::string> savedEdits;
  /// How many more were copied because the folder's list has no hash for them.
  std::size_t savedUnchecked = 0;
};

/// Whether the folder holds nothing of the team's own, or held nothing when it was given that
/// target.
bool isForOutputAlone(const Path& folder, const std::string& target);

OutputChanges checkOutput(const Path& folder, const Output& output);

/// Brings the folder up to date with the output of the pack that has this id, once no other run is
/// doing so. Unless it `mayOverwrite`, it refuses a folder that holds the output of another pack,
/// and a file in the way that it did not generate. A refusal or a full disk changes no file.
OutputChanges writeOutput(const Path& folder, const std::string& pack, const Output& output,
                          bool mayOverwrite);

} // namespace mangala
