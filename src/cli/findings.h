#pragma once

#include "base/report/report.h"
#include "check/check_pack.h"
#include "cli/command.h"

/// For the commands other than `check`: which findings of `checkPack` stop them, and how those
/// findings are printed.
namespace mangala {

/// Prints the findings on stderr, for a command whose main output is something else. Returns
/// whether the pack passed.
bool showFindings(PackReport findings, bool strict);

/// Prints each error for which `isExcused` is false. Returns whether there were any.
bool showErrors(const PackReport& report, const std::function<bool(const Diagnostic&)>& isExcused);
/// Prints every error. Returns whether there were any.
inline bool showErrors(const PackReport& report) {
  return showErrors(report, [](const Diagnostic&) { return false; });
}

/// Whether the texts can still be recorded in the lock despite this error.
bool allowsRecording(const Tutorial& tutorial, const Diagnostic& error);

/// Whether the error says that this lock file is damaged, so that replacing the file loses nothing.
bool isDamageTo(std::string_view lockName, const Diagnostic& error);

} // namespace mangala
