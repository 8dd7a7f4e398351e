#include "base/system/posix/signals.h"

#include "base/system/system.h"

#include <atomic>

namespace mangala {
namespace {

/// Each child has a separate process group, so the terminal's Ctrl-C does not reach it. At most
/// three children run at once: an external engine, the engine that `verify` tests, and esbuild.
std::array<std::atomic<int>, 8> runningGroups{};

enum class Caught { nothing, interrupt, anySignal };

std::atomic<Caught> caught = Caught::nothing;
std::atomic<bool> isAsked = false;

extern "C" void onEndingSignal(int signal) {
  const Caught wanted = caught.exchange(Caught::nothing);
  if (wanted == Caught::anySignal || (wanted == Caught::interrupt && signal == SIGINT)) {
    isAsked = true;
    return;
  }
  for (const auto& group : runningGroups) {
    if (const int id = group; id != 0) {
      kill(-id, SIGKILL);
    }
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

} // namespace

void handleEndingSignals() {
  for (const int signal : endingSignals) {
    struct sigaction present{};
    sigaction(signal, nullptr, &present);
    // Leave a signal alone if the parent process chose to ignore it, as `nohup` and a shell's `&`
    // do.
    if (present.sa_handler != SIG_IGN) {
      std::signal(signal, onEndingSignal);
    }
  }
}

void recordGroup(int id) {
  for (auto& group : runningGroups) {
    if (int free = 0; group.compare_exchange_strong(free, id)) {
      return;
    }
  }
}

void forgetGroup(int id) {
  for (auto& group : runningGroups) {
    int recorded = id;
    group.compare_exchange_strong(recorded, 0);
  }
}

void catchStop(bool isForAnySignal) {
  caught = isForAnySignal ? Caught::anySignal : Caught::interrupt;
  handleEndingSignals();
}

void blockSignalsOnThisThread() {
  sigset_t held;
  sigemptyset(&held);
  for (const int signal : endingSignals) {
    sigaddset(&held, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held, nullptr);
}

bool isStopAsked() {
  return isAsked;
}

bool takeStop() {
  return isAsked.exchange(false);
}

} // namespace mangala
