#pragma once

#include "base/run_profile.h"

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <string>

namespace mangala {

/// The progress messages of the steps that are running. The newest step's message is shown. When
/// that step ends, the message of the step before it is shown again. A message starts with
/// the step's name, which a colon ends.
class RunningSteps {
public:
  /// Receives the message to show, on any thread. An empty message means that nothing is shown.
  /// It is called under a lock, so it must not use the steps itself.
  using Display = std::function<void(const std::string&)>;

  explicit RunningSteps(Display display = [](const std::string&) {})
      : display_(std::move(display)) {}

  /// Hides the message while `print` runs, so that what it prints starts on a clean line.
  /// Like `Display`, `print` is called under the lock, so it must not use the steps.
  void hideWhile(const std::function<void()>& print);

  /// Adds a batch of an external engine's calls to the profile, under the newest step.
  void countCalls(const std::vector<RunProfile::Row>& functions);
  void countEngineCopy();
  /// Returns the profile since the previous call.
  RunProfile takeProfile();

private:
  friend class ProgressScope;
  using Clock = std::chrono::steady_clock;

  void displayNewest() const;
  RunProfile::Row& newestRow();
  /// Call this before a step starts or ends.
  void countTime();

  Display display_;
  std::mutex guard_;
  std::list<std::string> messages_;
  RunProfile profile_;
  Clock::time_point countedAt_;
};

/// A step that runs for the lifetime of this object.
class ProgressScope {
public:
  ProgressScope(std::shared_ptr<RunningSteps> steps, std::string message);
  ~ProgressScope();
  ProgressScope(const ProgressScope&) = delete;
  ProgressScope& operator=(const ProgressScope&) = delete;

  /// Replaces this step's message, and may be called from any thread.
  void show(std::string message) const;
  /// Shows the step's name, and how much of the step is done.
  void showShare(std::int64_t done, std::int64_t total) const;

private:
  std::shared_ptr<RunningSteps> steps_;
  std::list<std::string>::iterator message_;
};

} // namespace mangala
