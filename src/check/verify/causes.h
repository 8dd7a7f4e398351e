#pragma once

#include "check/verify/comparison.h"

namespace mangala {

/// One reason for which another engine differs from the rules.
struct Cause {
  /// The option that it behaves as, if one explains it.
  std::optional<NamedValue> option;
  std::set<std::string> fields;
  /// Without an option: the mover, flags and choices that its moves share, and others do not.
  Values traits;
  std::vector<const Exchange*> moves;
  /// Whether an answer differs for this reason.
  std::function<bool(const Exchange&)> showsIn;
};

/// Those that change the board come first. The result points into the arguments.
std::vector<Cause> causesOf(const Setup& setup, const std::vector<Exchange>& exchanges,
                            const Comparison& comparison);

/// How many moves differ and, for each cause, what explains it and a small case drawn both ways.
std::string describeDifferences(const Setup& setup, const std::vector<Exchange>& exchanges,
                                const Comparison& comparison, const Ask& ask, Palette palette);

/// Which fields were compared, and which were not.
std::string describeCoverage(const Comparison& comparison);

} // namespace mangala
