#pragma once

#include "core/words.h"
#include "disk/files.h"

namespace mangala {

/// How a folder differs from the output. Targets that the output lacks are left out of account.
struct OutputChanges {
  Names missing;
  Names outdated;
  /// Generated earlier, and no longer.
  Names obsolete;
  std::size_t current = 0;
};

/// Whether the folder holds nothing of the team's own, or held nothing when it was given that
/// target.
bool isForOutputAlone(const Path& folder, const std::string& target);

OutputChanges checkOutput(const Path& folder, const Output& output);

/// Brings the folder up to date, once no other run is doing so. Refuses, before it writes anything,
/// to replace a file that it did not generate. It keeps a list of its own files in the folder, to
/// know what it may remove.
OutputChanges writeOutput(const Path& folder, const Output& output);

} // namespace mangala
