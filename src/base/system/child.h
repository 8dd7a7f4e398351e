#pragma once

#include "base/result.h"
#include "base/strings.h"

#include <memory>

namespace mangala {

enum class Wiring {
  /// Lines go over stdin and stdout, and its stderr is ours.
  plain,
  /// The same, but its stderr is kept as the log.
  logged,
  /// Lines go over descriptors 3 and 4. Both stdout and stderr are the log.
  apart
};

/// Thrown for a command that cannot be started.
struct NotStarted : Refusal {
  NotStarted(const std::string& program, const std::string& reason)
      : Refusal("cannot start " + quote(program) + ": " + reason) {}
};

/// A running program. It ends, with all that it started, when this object does or when a signal
/// ends us.
class Child {
public:
  struct Heard {
    std::string output;
    std::string log;
    bool isAtEnd = false;
  };

  struct Ending {
    bool isBySignal = false;
    /// The exit code, or the signal.
    int number = 0;
  };

  /// An empty `folder` is ours.
  Child(const Names& command, Wiring wiring, const std::string& folder);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Sends and reads until either gets anywhere, and takes what is sent off `unsent`. If it has
  /// stopped reading, that is all of it. Absent if the time runs out first.
  std::optional<Heard> step(std::string_view& unsent, bool wantsOutput, int milliseconds);

  /// What has come and was not heard yet.
  std::string readLog();

  /// Waits a moment for it to end. Absent if it has not.
  std::optional<Ending> ending();

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace mangala
