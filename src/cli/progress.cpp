#include "cli/progress.h"

#include "base/system/system.h"
#include "cli/command.h"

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
    over_.notify_one();
    ticker_.join();
  }

  void show(const std::string& text) {
    const std::scoped_lock held(guard_);
    text_ = text;
    if (text.empty() && std::exchange(isDrawn_, false)) {
      std::cerr << erase;
    }
  }

private:
  static constexpr const char* erase = "\r\x1b[K";

  void tick() {
    using namespace std::chrono;
    blockSignalsOnThisThread();
    const auto start = steady_clock::now();
    std::unique_lock held(guard_);
    for (auto wait = 1000ms; !over_.wait_for(held, wait, [&] { return isOver_; }); wait = 200ms) {
      if (!text_.empty()) {
        const auto elapsed = duration_cast<seconds>(steady_clock::now() - start).count();
        std::cerr << fmt::format("{}{} s, {}", erase, elapsed, text_);
        isDrawn_ = true;
      }
    }
  }

  std::mutex guard_;
  std::condition_variable over_;
  bool isOver_ = false;
  std::string text_;
  bool isDrawn_ = false;
  std::thread ticker_;
};

} // namespace

RunningSteps::Display progressLine() {
  if (!supportsAnsi(stderr)) {
    return [](const std::string&) {};
  }
  return std::bind_front(&ProgressLine::show, std::make_shared<ProgressLine>());
}

} // namespace mangala
