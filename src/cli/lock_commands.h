#pragma once

#include "base/report/report.h"
#include "cli/command.h"
#include "cli/disk/packs.h"

/// Shared by the commands that rewrite a pack's lock: `accept`, `import` and `upgrade`.
namespace mangala {

/// The folder in the argument `pack`. The default is the only pack that `findPacks` finds.
Path chooseFolder(const Invocation& invocation);

/// Prints each error for which `isExcused` is false. Returns whether there were any.
bool showErrors(const PackReport& report, const std::function<bool(const Diagnostic&)>& isExcused);

/// Whether the texts can still be recorded in the lock despite this error.
bool allowsRecording(const Diagnostic& error);

/// Prints the errors that prevent recording the lock, and returns whether there were any. With
/// `replacesLock`, a damaged lock file is not such an error.
bool showLockBlockers(const PackReport& report, bool replacesLock);

} // namespace mangala
