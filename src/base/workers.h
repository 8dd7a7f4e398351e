#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace mangala {

/// Shares work among threads so that nothing shows how many there were: results are taken up in
/// the order of the jobs, and of several exceptions the first in that order is thrown.
struct Workers {
  /// Takes up a job's result. These run one at a time, and false ends the work. It may be empty.
  using Finish = std::function<bool()>;
  /// `thread` is below `threads`, for what a job may share only with others on its thread.
  using Job = std::function<Finish(int thread)>;

  int threads = 1;
  /// Is told what is being done, from any thread. An empty text says that it is over.
  std::function<void(const std::string&)> show = [](const std::string&) {};

  /// Asks `next`, on one thread at a time, until it gives an empty job. Only a few results wait for
  /// their turn, so there may be no end of jobs.
  void inOrder(const std::function<Job()>& next) const;

  /// A job for each index below `count`. `doing` is for `show`.
  void each(std::string_view doing, std::size_t count,
            const std::function<void(std::size_t index, int thread)>& work) const;
  /// The same, and what each job gives is called in order.
  void
  eachThen(std::string_view doing, std::size_t count,
           const std::function<std::function<void()>(std::size_t index, int thread)>& work) const;
  /// The same, and each job's text is handed on in order.
  void write(std::string_view doing, std::size_t count,
             const std::function<std::string(std::size_t index, int thread)>& work,
             const std::function<void(std::string_view)>& take) const;

  Workers alone() const { return {1, show}; }
};

/// Shows a text for as long as it lives.
class ProgressScope {
public:
  ProgressScope(const Workers& workers, const std::string& text) : workers_(&workers) {
    workers.show(text);
  }
  ~ProgressScope() { workers_->show(""); }
  ProgressScope(const ProgressScope&) = delete;
  ProgressScope& operator=(const ProgressScope&) = delete;

private:
  const Workers* workers_;
};

} // namespace mangala
