#pragma once

#include "core/result.h"
#include "core/words.h"

#include <chrono>

namespace mangala {

struct Launch {
  enum class Wiring {
    /// Lines go over stdin and stdout, and its stderr is ours.
    plain,
    /// The same, but its stderr is kept as the log.
    logged,
    /// Lines go over descriptors 3 and 4. Both stdout and stderr are the log.
    apart
  };

  Names command;
  std::chrono::seconds patience;
  /// How a user allows it more time, for the message when it takes too long.
  std::string moreTime{};
  Wiring wiring = Wiring::plain;
  /// Where it runs; empty for where we do.
  std::string folder{};
  std::size_t longestLineMebibytes = 1;
};

/// A program that answers lines with lines. It ends, with all that it started, when this object
/// does or when a signal ends us.
class Process {
public:
  /// What a line was. Each answer starts the wait afresh.
  enum class Line { chatter, answer, lastAnswer };
  using Listener = std::function<Line(std::string_view)>;

  /// Thrown for a command that cannot be started.
  struct NotStarted : Refusal {
    using Refusal::Refusal;
  };

  explicit Process(Launch launch);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Sends and reads at once, so that neither side waits for the other between two lines.
  std::optional<Failure> exchange(std::string_view lines, const Listener& listen);
  Result<std::string> ask(const std::string& line);
  /// All that it prints, if it then ends with code 0.
  Result<std::string> output();

  /// The end of what it has logged since the last call, with any chatter.
  std::string takeLog();

private:
  /// Hands over the whole lines that have come, up to the last answer.
  Line deliver(const Listener& listen);
  void readLog();
  void keepLog(std::string_view text);
  Failure death() const;

  Launch launch_;
  int id_ = 0;
  int input_ = -1;
  int output_ = -1;
  int errors_ = -1;
  std::string unread_;
  std::string log_;
  bool isAtEnd_ = false;
};

} // namespace mangala
