#include "base/system/system.h"

#include <array>
#include <atomic>
#include <csignal>

namespace mangala {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

enum class Caught { nothing, interrupt, anySignal };

std::atomic<Caught> caught = Caught::nothing;
std::atomic<bool> isAsked = false;

extern "C" void onEndingSignal(int signal) {
  const Caught wanted = caught.exchange(Caught::nothing);
  if (wanted == Caught::anySignal || (wanted == Caught::interrupt && signal == SIGINT)) {
    isAsked = true;
    return;
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

} // namespace

void catchStop(bool isForAnySignal) {
  caught = isForAnySignal ? Caught::anySignal : Caught::interrupt;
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

bool isStopAsked() {
  return isAsked;
}

bool takeStop() {
  return isAsked.exchange(false);
}

} // namespace mangala
