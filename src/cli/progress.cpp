#include "cli/progress.h"

#include <chrono>
#include <condition_variable>
#include <fmt/format.h>
#include <iostream>
#include <mutex>
#include <thread>

namespace mangala {
namespace {

/// Redraws on its own thread, so that the clock keeps running during a long proof.
class ProgressLine {
public:
  ProgressLine() : ticker_([this] { tick(); }) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  ~ProgressLine() {
    show("");
    {
      const std::scoped_lock held(guard_);
      isOver_ = true;
    }
    changed_.notify_one();
    ticker_.join();
  }

  void show(const std::string& text) {
    const std::scoped_lock held(guard_);
    if (text_.empty() != text.empty()) {
      // A run has short gaps between its steps. After a longer gap, as under `--watch`, a new run
      // has begun.
      const auto now = Clock::now();
      start_ = text_.empty() && now - emptiedAt_ > std::chrono::milliseconds(20) ? now : start_;
      emptiedAt_ = now;
      changed_.notify_one();
    }
    text_ = text;
    if (text.empty() && std::exchange(isDrawn_, false)) {
      std::cerr << erase;
    }
  }

private:
  using Clock = std::chrono::steady_clock;
  static constexpr const char* erase = "\r\x1b[K";

  void tick() {
    using namespace std::chrono;
    std::unique_lock held(guard_);
    while (!isOver_) {
      if (text_.empty()) {
        changed_.wait(held);
        continue;
      }
      if (const auto elapsed = duration_cast<seconds>(Clock::now() - start_); elapsed >= 1s) {
        std::cerr << fmt::format("{}{} s, {}", erase, elapsed.count(), text_);
        isDrawn_ = true;
      }
      changed_.wait_until(held, std::max(start_ + 1s, Clock::now() + 200ms));
    }
  }

  std::mutex guard_;
  std::condition_variable changed_;
  bool isOver_ = false;
  std::string text_;
  bool isDrawn_ = false;
  Clock::time_point start_;
  Clock::time_point emptiedAt_;
  std::thread ticker_;
};

RunningSteps::Display progressLine() {
  if (!supportsAnsi(stderr)) {
    return [](const std::string&) {};
  }
  return std::bind_front(&ProgressLine::show, std::make_shared<ProgressLine>());
}

} // namespace

std::shared_ptr<RunningSteps> stepsOfThisRun() {
  // The steps must end before `main` does, because they have a thread.
  static std::weak_ptr<RunningSteps> shared;
  auto steps = shared.lock();
  shared = steps = steps ? steps : std::make_shared<RunningSteps>(progressLine());
  return steps;
}

void showProfile(const Invocation& invocation) {
  if (invocation.has("--verbose")) {
    std::cerr << profileText(stepsOfThisRun()->takeProfile());
  }
}

} // namespace mangala
