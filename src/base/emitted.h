#pragma once

#include "base/embedded.h"

#include <functional>

namespace mangala {

/// Takes a text a piece at a time. Calls may come from any thread, but never two at once.
using Sink = std::function<void(std::string_view)>;
using Stream = std::function<void(const Sink&)>;

/// One target's files.
struct Emitted {
  Files files;
  /// What follows the bytes in `files`, for those that are too large to hold. Each is made anew
  /// whenever it is asked for.
  std::map<std::string, Stream> streams;
  /// A file that `generate --watch` rewrites by itself, so that a change to it is nobody's edit.
  std::string liveFile;

  Emitted(Files files = {}) : files(std::move(files)) {}

  void write(const std::string& path, const Sink& sink) const {
    sink(files.at(path));
    if (streams.contains(path)) {
      streams.at(path)(sink);
    }
  }
};

/// By target.
using Output = std::map<std::string, Emitted>;

} // namespace mangala
