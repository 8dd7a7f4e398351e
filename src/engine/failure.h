#pragma once

#include "base/result.h"

namespace mangala {

/// The engine itself went wrong, which is no fault of the board or the move that it was given.
class EngineFailure : public Refusal {
public:
  struct Report {
    /// Completes "the engine failed:".
    std::string what;
    /// Further lines, such as the call and a stack trace. They are cut to a readable size.
    std::string details{};
    /// The one that it failed on, as JSON, if there is one.
    std::string board{};
    /// The fact that is missing or out of range, if that is the fault.
    std::string fact{};
  };

  explicit EngineFailure(const std::string& what) : EngineFailure(Report{what}) {}
  explicit EngineFailure(Report report);

  const Report& report() const { return report_; }

private:
  Report report_;
};

} // namespace mangala
