#pragma once

#include "base/running_steps.h"

#include <functional>
#include <string>
#include <string_view>

namespace mangala {

/// Runs jobs on several threads, with the same result for any number of threads. Results are
/// consumed in job order. If several jobs throw, the earliest job's exception is rethrown.
struct Workers {
  /// Consumes a job's result, never in parallel. Returns false to stop the work. May be empty.
  using Finish = std::function<bool()>;
  /// `thread` is an index below `threads`, which a job can use to select per-thread state.
  using Job = std::function<Finish(int thread)>;

  int threads = 1;
  std::shared_ptr<RunningSteps> steps = std::make_shared<RunningSteps>();

  /// Runs the jobs that `next` returns, until it returns an empty job. `next` is called on one
  /// thread at a time. Only a few results are buffered, so the number of jobs may be unbounded.
  void inOrder(const std::function<Job()>& next) const;

  /// Calls `work` for each index below `count`. `doing` labels the progress message.
  void each(std::string_view doing, std::size_t count,
            const std::function<void(std::size_t index, int thread)>& work) const;
  /// Like `each`, and then calls the functions that `work` returns, in index order.
  void
  eachThen(std::string_view doing, std::size_t count,
           const std::function<std::function<void()>(std::size_t index, int thread)>& work) const;
  /// Like `each`, and passes the texts that `work` returns to `take`, in index order.
  void write(std::string_view doing, std::size_t count,
             const std::function<std::string(std::size_t index, int thread)>& work,
             const std::function<void(std::string_view)>& take) const;
};

} // namespace mangala
