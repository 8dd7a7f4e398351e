#pragma once

#include "base/result.h"

#include <functional>

namespace mangala {

/// Thrown when the engine itself goes wrong, as opposed to rejecting a board or a move.
class EngineFailure : public Refusal {
public:
  struct Report {
    /// Completes the sentence "the engine failed: …".
    std::string what;
    /// More lines, such as the call and a stack trace. They are shortened if they are long.
    std::string details{};
    /// The board on which the engine failed, as JSON, if there is one.
    std::string board{};
    /// The name of the fact, if the error is a fact that is missing or out of range.
    std::string fact{};
    /// The call cost the engine its process, as a crash or a hang does. The next call starts a new
    /// process, and may be as slow to fail, so a caller must not go on to try other boards.
    bool isFatal = false;
  };

  explicit EngineFailure(const std::string& what) : EngineFailure(Report{what}) {}
  explicit EngineFailure(Report report);

  const Report& report() const { return report_; }

private:
  Report report_;
};

/// Runs `work`, and returns the engine's failure if the caller may go on to other boards. A fatal
/// failure is thrown.
std::optional<EngineFailure> recoverableFailureOf(const std::function<void()>& work);

} // namespace mangala
