#pragma once

#include "cli/command.h"
#include "cli/disk/packs.h"

namespace mangala {

/// Prints each puzzle that `find` finds. With `--write`, it saves the puzzle in the pack first.
class PuzzleOutput {
public:
  /// Refuses `--write` if the pack's puzzles.yaml cannot be added to.
  PuzzleOutput(const Invocation& invocation, const PackFiles& pack);

  /// A puzzle is a YAML map on one line, with a comment after it.
  void add(std::string puzzle);
  void finish();

private:
  void flush();

  /// Of the pack, with `--write`.
  std::optional<Path> folder_;
  /// Printed before the first puzzle.
  std::string start_;
  Path file_;
  Names waiting_;
  std::size_t done_ = 0;
};

} // namespace mangala
