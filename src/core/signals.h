#pragma once

#include <csignal>

namespace mangala {

/// Leaves a signal alone if our parent has it ignored, as `nohup` and a shell's `&` do. Returns
/// the handler that it had.
inline auto handleUnlessIgnored(int signal, void (*handler)(int)) {
  struct sigaction present{};
  sigaction(signal, nullptr, &present);
  if (present.sa_handler != SIG_IGN) {
    std::signal(signal, handler);
  }
  return present.sa_handler;
}

} // namespace mangala
