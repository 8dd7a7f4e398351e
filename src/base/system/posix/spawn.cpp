#include "base/system/posix/spawn.h"

#include <array>
#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <utility>

extern char** environ; // Only glibc declares it

namespace mangala {
namespace {

/// The pipe's descriptors are above those that a child gets, so that no `dup2` overwrites them.
std::array<int, 2> makePipe() {
  constexpr int firstFree = 10;
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw Refusal(fmt::format("cannot make a pipe: {}", std::strerror(errno)));
  }
  for (int& end : ends) {
    close(std::exchange(end, fcntl(end, F_DUPFD_CLOEXEC, firstFree)));
  }
  return ends;
}

/// Returns an error number, or 0. With a `group` of 0, the child leads a new process group.
int spawn(Names command, const posix_spawn_file_actions_t& actions, pid_t group, pid_t& id) {
  std::vector<char*> arguments;
  for (auto& word : command) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  const int error =
      posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  return error;
}

Spawned startGuard() {
  const auto lifeline = makePipe();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, lifeline[0], STDIN_FILENO);
  Spawned child{.lifeline = lifeline[1]};
  const int error = spawn({"/bin/sh", "-c", "read line; kill -9 0"}, actions, 0, child.guard);
  posix_spawn_file_actions_destroy(&actions);
  close(lifeline[0]);
  if (error != 0) {
    close(child.lifeline);
    throw NotStarted("/bin/sh", std::strerror(error));
  }
  return child;
}

/// Writing to a child that has closed its input must not end this program. Writing to a reader
/// that has gone, as in `mangala … | head`, ends it quietly, as it does when there is no child.
void onBrokenPipe(int /*signal*/) {
  pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
  }
}

} // namespace

Spawned startChild(const Names& command, Wiring wiring, const std::string& folder) {
  std::signal(SIGPIPE, onBrokenPipe);
  // A child that another thread starts meanwhile would inherit a new pipe, and keep it open.
  static std::mutex starting;
  const std::scoped_lock held(starting);
  Spawned child = startGuard();
  const bool isApart = wiring == Wiring::extraDescriptors;
  const auto toChild = makePipe();
  const auto fromChild = makePipe();
  const auto log = wiring == Wiring::plain ? std::array{-1, -1} : makePipe();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, toChild[0], isApart ? 3 : STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fromChild[1], isApart ? 4 : STDOUT_FILENO);
  if (isApart) {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, log[1], STDOUT_FILENO);
  }
  if (log[1] >= 0) {
    posix_spawn_file_actions_adddup2(&actions, log[1], STDERR_FILENO);
  }
  if (!folder.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  }
  child.input = toChild[1];
  child.output = fromChild[0];
  child.errors = log[0];
  const int error = spawn(command, actions, child.guard, child.id);
  posix_spawn_file_actions_destroy(&actions);
  for (const int theirs : {toChild[0], fromChild[1], log[1]}) {
    close(theirs);
  }
  for (const int ours : {child.input, child.output, child.errors}) {
    error == 0 ? fcntl(ours, F_SETFL, O_NONBLOCK) : close(ours);
  }
  if (error != 0) {
    close(child.lifeline);
    waitpid(child.guard, nullptr, 0);
    throw NotStarted(command.front(), std::strerror(error));
  }
  return child;
}

siginfo_t awaitEnd(int id) {
  siginfo_t info{};
  for (int tries = 0; tries < 500; ++tries) {
    if (waitid(P_PID, id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0) {
      break;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return info;
}

void endChild(const Spawned& child) {
  kill(-child.guard, SIGKILL);
  // The child may have left the group.
  kill(-child.id, SIGKILL);
  kill(child.id, SIGKILL);
  close(child.lifeline);
  waitpid(child.id, nullptr, 0);
  waitpid(child.guard, nullptr, 0);
}

} // namespace mangala
