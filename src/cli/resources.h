#pragma once

#include "cli/command.h"
#include "game/solver.h"

namespace mangala {

/// `--threads`, `--memory` and `--time`.
std::vector<Parameter> resourceParameters();

/// Settings that keep to those limits, stop on Ctrl-C, and show progress on a terminal.
/// `status` says what is proved so far.
SolverSettings chooseResources(const Invocation& invocation, std::function<std::string()> status);

/// Wipes the line of progress.
void endProgress();

} // namespace mangala
