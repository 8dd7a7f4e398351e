#pragma once

#include <array>
#include <csignal>

namespace mangala {

inline constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// From now on, a signal that ends us ends the recorded process groups first.
void handleEndingSignals();

void recordGroup(int id);
void forgetGroup(int id);

} // namespace mangala
