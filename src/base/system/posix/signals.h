#pragma once

#include <array>
#include <csignal>

namespace mangala {

inline constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// After this call, a signal that ends this program first kills the recorded process groups.
void handleEndingSignals();

void recordGroup(int id);
void forgetGroup(int id);

} // namespace mangala
