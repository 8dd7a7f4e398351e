#include "base/workers.h"

#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <fmt/format.h>
#include <map>

namespace mangala {
namespace {

using Finish = Workers::Finish;
using Job = Workers::Job;

Finish rethrowing() {
  return [error = std::current_exception()]() -> bool { std::rethrow_exception(error); };
}

class JobQueue {
public:
  JobQueue(std::function<Job()> next, int threads)
      : next_(std::move(next)), mostWaiting_(std::size_t{16} * threads) {}

  /// Runs one job. Returns false if there is none left.
  bool serve(int thread) {
    std::unique_lock handingOut(nextGuard_);
    if (isDrained_ || hasJobFailed_ || !awaitRoom()) {
      return false;
    }
    const std::size_t number = handedOut_++;
    Finish finish;
    try {
      // This stays set if `next_` has no job, or throws.
      isDrained_ = true;
      const Job job = next_();
      if (!job) {
        return false;
      }
      isDrained_ = false;
      handingOut.unlock();
      finish = job(thread);
    } catch (...) {
      hasJobFailed_ = true;
      finish = rethrowing();
    }
    handIn(number, std::move(finish));
    return true;
  }

  void rethrow() const {
    if (error_) {
      std::rethrow_exception(error_);
    }
  }

private:
  bool awaitRoom() {
    std::unique_lock held(guard_);
    room_.wait(held, [&] { return isOver_ || waiting_ < mostWaiting_; });
    return !isOver_;
  }

  /// Stores a result. The thread that brings the next result in order also consumes the later
  /// results that were waiting for it.
  void handIn(std::size_t number, Finish finish) {
    std::unique_lock held(guard_);
    waiting_ += finish ? 1 : 0;
    results_.emplace(number, std::move(finish));
    for (; !isOver_ && results_.contains(turn_); ++turn_) {
      if (const Finish due = std::move(results_.extract(turn_).mapped())) {
        held.unlock();
        const bool goesOn = consume(due);
        held.lock();
        isOver_ = !goesOn;
        --waiting_;
        room_.notify_all();
      }
    }
  }

  bool consume(const Finish& finish) {
    try {
      return finish();
    } catch (...) {
      error_ = std::current_exception();
      return false;
    }
  }

  std::mutex nextGuard_;
  std::function<Job()> next_;
  std::size_t handedOut_ = 0;
  bool isDrained_ = false;
  /// No later job is needed then, although earlier jobs may still be running.
  std::atomic<bool> hasJobFailed_ = false;

  std::mutex guard_;
  std::condition_variable room_;
  std::map<std::size_t, Finish> results_;
  std::size_t turn_ = 0;
  std::size_t waiting_ = 0;
  std::size_t mostWaiting_;
  bool isOver_ = false;
  std::exception_ptr error_;
};

/// Splits the indices into batches of one job each, because every job costs a lock or two.
void inBatches(const Workers& workers, std::string_view doing, std::size_t count,
               const std::function<Finish(std::size_t first, std::size_t end, int thread)>& work) {
  const std::size_t run = std::clamp<std::size_t>(count / 64 / workers.threads, 1, 64);
  const auto status = [&](std::size_t done) {
    return fmt::format("{}: {} of {}", doing, done, count);
  };
  const ProgressScope shown(workers.steps, status(0));
  std::size_t taken = 0;
  std::atomic<std::size_t> done = 0;
  const Workers few{static_cast<int>(std::clamp<std::size_t>(count, 1, workers.threads)),
                    workers.steps};
  few.inOrder([&]() -> Job {
    const std::size_t first = taken;
    taken = std::min(first + run, count);
    if (first == count) {
      return {};
    }
    return [&, first, end = taken](int thread) {
      Finish finish = work(first, end, thread);
      shown.show(status(done += end - first));
      return finish;
    };
  });
}

} // namespace

void Workers::inOrder(const std::function<Job()>& next) const {
  using Clock = std::chrono::steady_clock;
  JobQueue queue(next, threads);
  const auto worthThreads = Clock::now() + std::chrono::milliseconds(areThreadsCheap ? 0 : 100);
  bool hasMore = true;
  while (hasMore && Clock::now() < worthThreads) {
    hasMore = queue.serve(0);
  }
  inParallel(hasMore ? threads : 1, [&](int thread) {
    while (queue.serve(thread)) {
    }
  });
  queue.rethrow();
}

void Workers::each(std::string_view doing, std::size_t count,
                   const std::function<void(std::size_t, int)>& work) const {
  inBatches(*this, doing, count, [&](std::size_t first, std::size_t end, int thread) {
    for (std::size_t index = first; index < end; ++index) {
      work(index, thread);
    }
    return Finish();
  });
}

void Workers::eachThen(std::string_view doing, std::size_t count,
                       const std::function<std::function<void()>(std::size_t, int)>& work) const {
  inBatches(*this, doing, count, [&](std::size_t first, std::size_t end, int thread) -> Finish {
    std::vector<std::function<void()>> results;
    for (std::size_t index = first; index < end; ++index) {
      results.push_back(work(index, thread));
    }
    return [results = std::move(results)] {
      std::ranges::for_each(results, [](const auto& result) { result(); });
      return true;
    };
  });
}

void Workers::write(std::string_view doing, std::size_t count,
                    const std::function<std::string(std::size_t, int)>& work,
                    const std::function<void(std::string_view)>& take) const {
  eachThen(doing, count, [&](std::size_t index, int thread) {
    return [&, text = work(index, thread)] { take(text); };
  });
}

} // namespace mangala
