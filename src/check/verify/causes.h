#pragma once

#include "check/verify/comparison.h"

namespace mangala {

/// One reason why the other engine differs from the rules.
struct Cause {
  /// The option value that would explain the difference, if there is one.
  std::optional<NamedValue> option;
  std::set<std::string> fields;
  /// If no option explains it: the mover, flags and choices that all the differing moves share, but
  /// not all other moves.
  Values traits;
  std::vector<const Exchange*> moves;
  /// Whether an answer differs for this reason.
  std::function<bool(const Exchange&)> showsIn;
};

/// Causes that change the board come first. The result points into the arguments.
std::vector<Cause> causesOf(const Setup& setup, const std::vector<Exchange>& exchanges,
                            const Comparison& comparison);

/// The report: how many moves differ, and for each cause an explanation and a small case with both
/// engines' boards.
std::string describeDifferences(const Setup& setup, const std::vector<Exchange>& exchanges,
                                const Comparison& comparison, const Ask& ask, Palette palette);

/// Which fields were compared, and which were not.
std::string describeCoverage(const Comparison& comparison);

} // namespace mangala
