#include "base/system/posix/spawn.h"

#include <array>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utility>

namespace mangala {
namespace {

/// Appends whatever can be read now. Returns false at the end of the pipe.
bool readInto(std::string& text, int descriptor) {
  std::array<char, 65536> buffer;
  const auto count = read(descriptor, buffer.data(), buffer.size());
  text.append(buffer.data(), std::max<std::ptrdiff_t>(count, 0));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

/// Sends what the pipe can take. A write error is not reported, because the child's output or exit
/// code explains it better.
void writeFrom(std::string_view& text, int descriptor) {
  if (const auto sent = write(descriptor, text.data(), text.size()); sent >= 0) {
    text.remove_prefix(sent);
  } else if (errno != EAGAIN && errno != EINTR) {
    text = {};
  }
}

} // namespace

struct Child::State : Spawned {};

Child::Child(const Names& command, Wiring wiring, const std::string& folder)
    : state_(std::make_unique<State>(State{startChild(command, wiring, folder)})) {}

Child::~Child() {
  close(state_->input);
  awaitEnd(state_->id);
  endChild(*state_);
  close(state_->output);
  close(state_->errors);
}

std::optional<Child::Received> Child::exchange(std::string_view& unsent, bool wantsOutput,
                                               int milliseconds) {
  std::array<pollfd, 3> ready{{{unsent.empty() ? -1 : state_->input, POLLOUT, 0},
                               {wantsOutput ? state_->output : -1, POLLIN, 0},
                               {state_->errors, POLLIN, 0}}};
  if (poll(ready.data(), ready.size(), milliseconds) == 0) {
    return std::nullopt;
  }
  Received heard;
  if (ready[0].revents != 0) {
    writeFrom(unsent, state_->input);
  }
  if (ready[1].revents != 0) {
    heard.isAtEnd = !readInto(heard.output, state_->output);
  }
  if (ready[2].revents != 0) {
    heard.log = readLog();
  }
  return heard;
}

std::string Child::readLog() {
  std::string text;
  if (state_->errors >= 0 && !readInto(text, state_->errors)) {
    close(std::exchange(state_->errors, -1));
  }
  return text;
}

std::optional<Child::ExitStatus> Child::exitStatus() {
  const siginfo_t info = awaitEnd(state_->id);
  return info.si_pid != 0 ? std::optional(ExitStatus{info.si_code != CLD_EXITED, info.si_status})
                          : std::nullopt;
}

} // namespace mangala
