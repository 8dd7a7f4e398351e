#pragma once

#include "cli/disk/files.h"

namespace mangala {

/// Compares a file with a text that arrives in pieces. CRLF in the file counts as LF, because Git
/// may convert line ends.
class FileComparison {
public:
  explicit FileComparison(Path path);

  void add(std::string_view piece);
  /// Call this after adding all the pieces.
  bool isSame();

private:
  /// Returns false at the end of the file.
  bool readMore();

  Path path_;
  bool isSameSoFar_;
  std::size_t offset_ = 0;
  std::string block_;
  std::size_t used_ = 0;
};

} // namespace mangala
