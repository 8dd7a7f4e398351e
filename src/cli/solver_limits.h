#pragma once

#include "base/workers.h"
#include "cli/command.h"
#include "engine/solver.h"

#include <chrono>

namespace mangala {

/// `--threads`, `--memory`, `--time` and `--no-cache`.
std::vector<Parameter> solverLimitParameters();

/// Keeps a solver within the limits of those options, stops it on Ctrl-C, and shows its progress on
/// a terminal.
class SolverLimits {
public:
  /// `status` describes what is proved so far, for the progress line.
  SolverLimits(const Invocation& invocation, const Workers& workers,
               std::function<std::string()> status);

  SolverSettings settings();
  /// The last tenth of `--time` is held in reserve. This lets a stopped solver use that time, or
  /// one more second after Ctrl-C.
  void useReserve();
  /// Gives the solver all of `--time`, when no reserve will be needed.
  void dropReserve();

private:
  double elapsed() const;
  bool mayGoOn(const Progress& progress);

  int threads_;
  ProgressScope shown_;
  std::size_t memoryBytes_;
  /// These three are in seconds since the start.
  double limit_;
  double deadline_;
  double nextReport_ = 0;
  std::function<std::string()> status_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace mangala
