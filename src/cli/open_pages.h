#pragma once

#include "cli/generation.h"

namespace mangala {

/// Manages watch.js for the site and for the review page. While `--watch` runs, that script reloads
/// an open page after each change.
class OpenPages {
public:
  /// Keeps `writeOutput` from changing the scripts, so that no page reloads while files are half
  /// written.
  void holdBackScripts(Generated& made);

  /// Updates the scripts, so that open pages reload or show the failure. `isWritten` says whether
  /// the new output is on disk.
  void publish(bool isWritten, const std::string& failure);

  void close();

private:
  struct Page {
    /// The script that does nothing, which `close` puts back.
    std::string idle;
    /// The live script that is on disk, if any.
    std::string written;
    /// Hashes of the page's files on disk, and of the files that are about to be written.
    std::string version;
    std::string nextVersion;
  };

  static void write(const Path& path, Page& page, const std::string& script);

  std::map<Path, Page> pages_;
};

} // namespace mangala
