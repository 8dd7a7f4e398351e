#pragma once

#include "cli/disk/files.h"

namespace mangala {

/// Holds a file against a text that comes in pieces. Git may check text out with CRLF, which
/// changes nothing that matters.
class FileComparison {
public:
  explicit FileComparison(Path path);

  void add(std::string_view piece);
  /// Once all pieces are added.
  bool isSame();

private:
  /// False at the end of the file.
  bool readMore();

  Path path_;
  bool isSameSoFar_;
  std::size_t offset_ = 0;
  std::string block_;
  std::size_t used_ = 0;
};

} // namespace mangala
