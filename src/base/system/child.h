#pragma once

#include "base/result.h"
#include "base/strings.h"

#include <memory>

namespace mangala {

enum class Wiring {
  /// Messages use the child's stdin and stdout. The child inherits our stderr.
  plain,
  /// Like `plain`, but the child's stderr is captured as the log.
  logged,
  /// Messages use descriptors 3 and 4. Both stdout and stderr are captured as the log.
  extraDescriptors
};

/// Thrown for a command that cannot be started.
struct NotStarted : Refusal {
  NotStarted(const std::string& program, const std::string& reason)
      : Refusal("cannot start " + quote(program) + ": " + reason) {}
};

/// A child process. The child and all its descendants are killed when this object is destroyed, or
/// when our own process ends in any way.
class Child {
public:
  struct Received {
    std::string output;
    std::string log;
    bool isAtEnd = false;
  };

  struct ExitStatus {
    bool isBySignal = false;
    /// The exit code, or the signal.
    int number = 0;
  };

  /// `folder` is the child's working directory. If it is empty, the child inherits ours.
  Child(const Names& command, Wiring wiring, const std::string& folder);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Waits until some input can be written or some output read, and removes the written bytes from
  /// `unsent`. Clears `unsent` if the child has closed its input. Returns nothing on a timeout.
  /// On Windows, a missing command is noticed only here, so this too may throw `NotStarted`.
  std::optional<Received> exchange(std::string_view& unsent, bool wantsOutput, int milliseconds);

  /// Returns the log output that has arrived and has not been returned before.
  std::string readLog();

  /// Waits briefly for the child to exit. Returns nothing if it is still running.
  std::optional<ExitStatus> exitStatus();

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace mangala
