#pragma once

#include "base/running_steps.h"
#include "cli/command.h"

namespace mangala {

/// The steps of this process. Once they have run for a second, the newest step and the elapsed time
/// are shown on one line, if stderr is a terminal.
std::shared_ptr<RunningSteps> stepsOfThisRun();

/// With `--verbose`, prints where the time and the calls have gone since the previous call.
void showProfile(const Invocation& invocation);

} // namespace mangala
