#pragma once

#include "base/report/report.h"
#include "cli/command.h"
#include "cli/disk/packs.h"

/// What `accept`, `import` and `upgrade` share: they rewrite a pack's lock.
namespace mangala {

/// The folder that the argument `pack` names, by default the only one in reach.
Path chooseFolder(const Invocation& invocation);

/// Prints the errors that are not excused, and says whether there are any.
bool showErrors(const PackReport& report, const std::function<bool(const Diagnostic&)>& isExcused);

/// Whether the lock can be worked out in spite of this error.
bool leavesLockKnown(const Diagnostic& error);

/// Prints the errors that keep the lock from being worked out, and says whether there are any.
/// With `replacesLock`, damage to the old one is none.
bool showObstacles(const PackReport& report, bool replacesLock);

} // namespace mangala
