#include "verify/process.h"

#include "core/signals.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

extern char** environ; // Only glibc declares it

namespace mangala {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longestAnswer = std::size_t{1} << 20;

/// The running child's process group. It is its own, so the terminal's Ctrl-C does not reach it.
volatile std::sig_atomic_t runningGroup = 0;

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

extern "C" void endWithChild(int signal) {
  if (runningGroup != 0) {
    kill(-runningGroup, SIGKILL);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

std::array<int, 2> makePipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw Refusal(fmt::format("cannot make a pipe: {}", std::strerror(errno)));
  }
  for (const int end : ends) {
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return ends;
}

/// Holds back the signals that would end us, and returns the mask to go back to.
sigset_t holdEndingSignals() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : endingSignals) {
    sigaddset(&held, signal);
  }
  sigset_t usual;
  pthread_sigmask(SIG_BLOCK, &held, &usual);
  return usual;
}

int spawn(Names command, int input, int output, pid_t& id) {
  std::vector<char*> arguments;
  for (auto& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  // The child may run long before we do again, and no signal may find its group unrecorded.
  const sigset_t usual = holdEndingSignals();
  posix_spawnattr_setsigmask(&attributes, &usual);
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  runningGroup = error == 0 ? id : 0;
  pthread_sigmask(SIG_SETMASK, &usual, nullptr);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

/// Waits a moment for the child to end, and leaves it unreaped so that its id stays taken.
siginfo_t awaitEnd(pid_t id) {
  siginfo_t info{};
  for (int tries = 0; tries < 100; ++tries) {
    if (waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) {
      break;
    }
    std::this_thread::sleep_for(5ms);
  }
  return info;
}

} // namespace

Process::Process(const Names& command, std::chrono::seconds patience) : patience_(patience) {
  const auto toChild = makePipe();
  const auto fromChild = makePipe();
  for (const int signal : endingSignals) {
    handleUnlessIgnored(signal, endWithChild);
  }
  const int error = spawn(command, toChild[0], fromChild[1], id_);
  close(toChild[0]);
  close(fromChild[1]);
  input_ = toChild[1];
  output_ = fromChild[0];
  if (error != 0) {
    close(input_);
    close(output_);
    throw Refusal(fmt::format("cannot start {}: {}", quote(command.front()), std::strerror(error)));
  }
  std::signal(SIGPIPE, SIG_IGN);
  // A child that answers without reading would otherwise block us for ever.
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Process::~Process() {
  close(input_);
  awaitEnd(id_);
  kill(-id_, SIGKILL);
  runningGroup = 0;
  waitpid(id_, nullptr, 0);
  close(output_);
}

Failure Process::death() const {
  const siginfo_t info = awaitEnd(id_);
  std::string what = "closed its output";
  if (info.si_pid != 0) {
    what = fmt::format(info.si_code == CLD_EXITED ? fmt::runtime("exited with code {}")
                                                  : fmt::runtime("was killed by signal {}"),
                       info.si_status);
  }
  return {"the engine " + what + " before it answered",
          "it must answer each line until its input ends"};
}

Result<std::string> Process::ask(const std::string& line) {
  const auto deadline = Clock::now() + patience_;
  std::string unsent = line + "\n";
  while (!unsent.empty() || unread_.find('\n') == std::string::npos) {
    const bool isSending = !unsent.empty();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd ready{isSending ? input_ : output_, static_cast<short>(isSending ? POLLOUT : POLLIN), 0};
    if (left <= 0ms || poll(&ready, 1, static_cast<int>(left.count())) == 0) {
      return Failure{
          fmt::format("the engine did not {} within {} s", isSending ? "read its input" : "answer",
                      patience_.count()),
          "it must end each answer with a newline and flush it; --timeout allows more time"};
    }
    if (isSending) {
      // If it has stopped reading, what it printed, or how it ended, says why.
      const auto sent = write(input_, unsent.data(), unsent.size());
      unsent.erase(0, sent < 0 ? unsent.size() : sent);
      continue;
    }
    std::array<char, 4096> buffer{};
    const auto count = read(output_, buffer.data(), buffer.size());
    if (count <= 0) {
      return death();
    }
    unread_.append(buffer.data(), count);
    if (unread_.size() > longestAnswer) {
      return Failure{"the engine printed 1 MiB with no end of line",
                     "it must print one line of JSON for each request"};
    }
  }
  const auto end = unread_.find('\n');
  std::string answer = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return answer;
}

} // namespace mangala
