#include "cli/disk/file_comparison.h"

namespace mangala {

FileComparison::FileComparison(Path path)
    : path_(std::move(path)), isSameSoFar_(std::filesystem::is_regular_file(path_)) {}

void FileComparison::add(std::string_view piece) {
  while (isSameSoFar_ && !piece.empty()) {
    isSameSoFar_ = used_ < block_.size() || readMore();
    const auto theirs = std::string_view(block_).substr(used_, piece.size());
    isSameSoFar_ = isSameSoFar_ && piece.starts_with(theirs);
    piece.remove_prefix(theirs.size());
    used_ += theirs.size();
  }
}

bool FileComparison::isSame() {
  return isSameSoFar_ && used_ == block_.size() && !readMore();
}

bool FileComparison::readMore() {
  constexpr std::size_t blockBytes = 1 << 20;
  block_ = readFile(path_, blockBytes, offset_);
  // Hold back a CR at the end of the block, because its LF may be in the next block.
  if (block_.size() == blockBytes && block_.ends_with('\r')) {
    block_.pop_back();
  }
  offset_ += block_.size();
  block_ = replaceAll(std::move(block_), "\r\n", "\n");
  used_ = 0;
  return !block_.empty();
}

} // namespace mangala
