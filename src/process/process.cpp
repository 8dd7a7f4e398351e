#include "process/process.h"

#include "process/spawn.h"

#include <array>
#include <fmt/format.h>
#include <poll.h>
#include <span>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace mangala {
namespace {

using Clock = std::chrono::steady_clock;

/// Reads what is there. False at the end of the pipe.
bool readInto(std::string& text, int descriptor) {
  std::array<char, 65536> buffer;
  const auto count = read(descriptor, buffer.data(), buffer.size());
  text.append(buffer.data(), std::max<std::ptrdiff_t>(count, 0));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/// If it has stopped reading, what it printed, or how it ended, says why.
void writeFrom(std::string_view& text, int descriptor) {
  if (const auto sent = write(descriptor, text.data(), text.size()); sent >= 0) {
    text.remove_prefix(sent);
  } else if (errno != EAGAIN && errno != EINTR) {
    text = {};
  }
}

/// Most answers come within a millisecond. Falling asleep and being woken can take a third of that,
/// so for that long we stay awake, and only give way to others.
bool awaitAny(std::span<pollfd> pipes, int milliseconds) {
  for (const auto end = Clock::now() + std::chrono::milliseconds(1); Clock::now() < end;) {
    if (poll(pipes.data(), pipes.size(), 0) != 0) {
      return true;
    }
    std::this_thread::yield();
  }
  return poll(pipes.data(), pipes.size(), milliseconds) != 0;
}

} // namespace

Process::Process(Launch launch) : launch_(std::move(launch)) {
  const Child child = startChild(launch_);
  id_ = child.id;
  input_ = child.input;
  output_ = child.output;
  errors_ = child.errors;
}

Process::~Process() {
  close(input_);
  awaitEnd(id_);
  endChild(id_);
  close(output_);
  close(errors_);
}

Failure Process::death() const {
  const siginfo_t info = awaitEnd(id_);
  std::string what = "closed its output";
  if (info.si_pid != 0) {
    what = fmt::format(info.si_code == CLD_EXITED ? fmt::runtime("exited with code {}")
                                                  : fmt::runtime("was killed by signal {}"),
                       info.si_status);
  }
  return {what + " before it answered", "it must answer each line until its input ends"};
}

void Process::keepLog(std::string_view text) {
  constexpr std::size_t mostKept = std::size_t{64} << 10;
  log_ += text;
  if (log_.size() > 2 * mostKept) {
    log_.erase(0, log_.size() - mostKept);
  }
}

void Process::readLog() {
  std::string text;
  if (errors_ >= 0 && !readInto(text, errors_)) {
    close(std::exchange(errors_, -1));
  }
  keepLog(text);
}

std::string Process::takeLog() {
  return std::exchange(log_, "");
}

Process::Line Process::deliver(const Listener& listen) {
  Line most = Line::chatter;
  std::size_t start = 0;
  for (auto end = unread_.find('\n'); end != std::string::npos && most != Line::lastAnswer;
       end = unread_.find('\n', start = end + 1)) {
    if (end - start > launch_.longestLineMebibytes << 20) {
      break;
    }
    const std::string_view line(&unread_[start], end - start + 1);
    const Line kind = listen(line.substr(0, line.size() - 1));
    if (kind == Line::chatter) {
      keepLog(line);
    }
    most = std::max(most, kind);
  }
  unread_.erase(0, start);
  return most;
}

std::optional<Failure> Process::exchange(std::string_view lines, const Listener& listen) {
  const auto stop = [&](Failure failure) {
    readLog();
    keepLog(std::string_view(unread_).substr(0, 200));
    return failure;
  };
  auto deadline = Clock::now() + launch_.patience;
  writeFrom(lines, input_);
  for (bool isAnswered = false;;) {
    if (const Line heard = isAnswered ? Line::chatter : deliver(listen); heard != Line::chatter) {
      deadline = Clock::now() + launch_.patience;
      isAnswered = heard == Line::lastAnswer;
    }
    if (isAnswered && lines.empty()) {
      return std::nullopt;
    }
    if (!isAnswered && unread_.size() > launch_.longestLineMebibytes << 20) {
      return stop({fmt::format("printed {} MiB with no end of line", launch_.longestLineMebibytes),
                   "it must print one line of JSON for each request, and a shorter one"});
    }
    if (!isAnswered && isAtEnd_) {
      return stop(death());
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    std::array<pollfd, 3> ready{{{lines.empty() ? -1 : input_, POLLOUT, 0},
                                 {isAnswered ? -1 : output_, POLLIN, 0},
                                 {errors_, POLLIN, 0}}};
    if (left <= 0 || !awaitAny(ready, static_cast<int>(left))) {
      return stop({fmt::format("did not {} within {} s", isAnswered ? "read its input" : "answer",
                               launch_.patience.count()),
                   launch_.moreTime});
    }
    if (ready[0].revents != 0) {
      writeFrom(lines, input_);
    }
    if (ready[1].revents != 0) {
      isAtEnd_ = !readInto(unread_, output_);
    }
    if (ready[2].revents != 0) {
      readLog();
    }
  }
}

Result<std::string> Process::ask(const std::string& line) {
  std::string answer;
  const auto failure = exchange(line + "\n", [&](std::string_view given) {
    answer = given;
    return Line::lastAnswer;
  });
  return failure ? Result<std::string>(*failure) : answer;
}

Result<std::string> Process::output() {
  std::string text;
  const auto failure = exchange("", [&](std::string_view line) {
    text.append(line) += '\n';
    return Line::answer;
  });
  const siginfo_t info = awaitEnd(id_);
  const bool isWhole = isAtEnd_ && info.si_code == CLD_EXITED && info.si_status == 0;
  return isWhole ? Result<std::string>(text + unread_) : failure.value();
}

} // namespace mangala
