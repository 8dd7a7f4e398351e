#pragma once

#include "base/running_steps.h"

namespace mangala {

/// Shows the current message and the elapsed time on one line of the terminal, once the run has
/// lasted a second. It does nothing unless stderr is a terminal.
RunningSteps::Display progressLine();

} // namespace mangala
