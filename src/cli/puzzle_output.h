#pragma once

#include "cli/command.h"
#include "cli/disk/packs.h"

namespace mangala {

/// Prints each puzzle that `find` finds. With `--write`, it first saves the puzzle in the pack.
class PuzzleOutput {
public:
  /// With `--write`, throws a `Refusal` if puzzles cannot be appended to the pack's puzzles.yaml.
  PuzzleOutput(const Invocation& invocation, const PackFiles& pack);

  /// A puzzle is a YAML map on one line, with a comment after it.
  void add(std::string puzzle);
  void finish();

private:
  void flush();

  /// The pack's folder. It is set only with `--write`.
  std::optional<Path> folder_;
  /// Printed before the first puzzle.
  std::string start_;
  std::shared_ptr<RunningSteps> steps_;
  Path file_;
  Names waiting_;
  std::size_t done_ = 0;
};

} // namespace mangala
