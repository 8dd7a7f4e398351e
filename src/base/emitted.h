#pragma once

#include "base/embedded.h"

#include <functional>

namespace mangala {

/// Receives a text piece by piece. Calls may come from any thread, but never two at once.
using Sink = std::function<void(std::string_view)>;
using Stream = std::function<void(const Sink&)>;

/// The files generated for one target.
struct Emitted {
  Files files;
  /// For a file too large to hold in memory: a function that writes the rest of the file, after the
  /// part in `files`. The function runs again on every `write`.
  std::map<std::string, Stream> streams;
  /// The file that `generate --watch` keeps rewriting. A change to it is not a user's edit.
  std::string liveFile;

  Emitted(Files files = {}) : files(std::move(files)) {}

  void write(const std::string& path, const Sink& sink) const {
    sink(files.at(path));
    if (streams.contains(path)) {
      streams.at(path)(sink);
    }
  }
};

/// The generated files, keyed by target name.
using Output = std::map<std::string, Emitted>;

} // namespace mangala
