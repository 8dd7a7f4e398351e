#pragma once

#include "core/result.h"
#include "core/words.h"

#include <chrono>

namespace mangala {

/// A program that answers a line with a line. It ends, with all that it started, when this object
/// does or when a signal ends us. Its stderr is ours.
class Process {
public:
  /// Refuses a command that cannot be started.
  Process(const Names& command, std::chrono::seconds patience);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  Result<std::string> ask(const std::string& line);

private:
  using Clock = std::chrono::steady_clock;

  Failure death() const;

  std::chrono::seconds patience_;
  int id_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

} // namespace mangala
