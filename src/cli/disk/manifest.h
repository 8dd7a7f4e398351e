#pragma once

#include "cli/disk/files.h"

/// `.mangala-files`, the list that `generate` keeps of the files in its output folder.
namespace mangala {

inline constexpr std::string_view manifestName = ".mangala-files";

struct Manifest {
  struct File {
    std::string target;
    /// Of the file as it was generated. Empty if that is not known.
    std::string hash{};
  };

  /// The id of the pack. Empty if that is not known.
  std::string pack;
  /// By path within the folder.
  std::map<std::string, File> files;
};

/// Lists only files that exist, and that lie inside the folder.
Manifest readManifest(const Path& folder);

/// Leaves the file alone if it says the same already.
void writeManifest(const Path& folder, const Manifest& manifest, const Path& temporary);

/// Whether the path stays in the folder, by its spelling and by the links on the way.
bool staysInside(const Path& folder, const Path& relative);

bool saysItIsGenerated(const Path& path);

/// The hash of a text that comes in pieces. Git may check text out with CRLF, so CR is left out.
std::string hashOf(const Tail& text);

} // namespace mangala
