#pragma once

#include "base/workers.h"
#include "cli/command.h"
#include "engine/solver.h"

#include <chrono>

namespace mangala {

/// `--threads`, `--memory`, `--time` and `--no-cache`.
std::vector<Parameter> resourceParameters();

/// Keeps a solver to those limits, stops it on Ctrl-C, and shows its progress on a terminal.
class Resources {
public:
  /// `status` says what is proved so far.
  Resources(const Invocation& invocation, Workers workers, std::function<std::string()> status);
  ~Resources();
  Resources(const Resources&) = delete;
  Resources& operator=(const Resources&) = delete;

  SolverSettings settings();
  /// Lets a stopped solver go on for the last tenth of its time, or for a second after Ctrl-C.
  void useReserve();
  /// For when no reserve will be needed.
  void dropReserve();

private:
  double elapsed() const;
  bool mayGoOn(const Progress& progress);

  Workers workers_;
  std::size_t memoryBytes_;
  /// These are seconds from the start.
  double limit_;
  double deadline_;
  double nextReport_ = 0;
  std::function<std::string()> status_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace mangala
