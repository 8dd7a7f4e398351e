#pragma once

#include "cli/disk/files.h"

/// `.mangala-files` lists the files that `generate` wrote to an output folder.
namespace mangala {

inline constexpr std::string_view manifestName = ".mangala-files";

struct Manifest {
  struct File {
    std::string target;
    /// The hash of the file as it was generated, or empty if that is unknown.
    std::string hash{};
  };

  /// The id of the pack, or empty if that is unknown.
  std::string pack;
  /// Keyed by the path within the folder.
  std::map<std::string, File> files;
};

/// Skips entries whose file is missing or lies outside the folder.
Manifest readManifest(const Path& folder);

/// Does not touch the file if it already has this content.
void writeManifest(const Path& folder, const Manifest& manifest, const Path& temporary);

/// Whether the path stays inside the folder, with no `..` and no symbolic link on the way.
bool staysInside(const Path& folder, const Path& relative);

bool hasGeneratedNotice(const Path& path);

/// Hashes a text that arrives in pieces. It skips CR, because Git may convert line ends.
std::string hashOf(const Stream& text);

} // namespace mangala
