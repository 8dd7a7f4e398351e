#include "cli/lock_commands.h"

#include <iostream>

namespace mangala {

Path chooseFolder(const Invocation& invocation) {
  const Names found = invocation.has("pack") ? Names() : findPacks();
  const auto folder =
      packFolder(fromSystemPath(invocation.text("pack", found.size() == 1 ? found.front() : ".")));
  if (!folder) {
    throw Refusal(Failure{quote(invocation.text("pack", ".")) + " is not a pack",
                          "name the pack's folder first"});
  }
  return *folder;
}

bool showErrors(const PackReport& report, const std::function<bool(const Diagnostic&)>& isExcused) {
  Diagnostics errors = report.diagnostics;
  std::erase_if(errors, [&](const Diagnostic& diagnostic) {
    return diagnostic.code.severity != Severity::error || isExcused(diagnostic);
  });
  if (!errors.empty()) {
    std::cerr << renderText({{{report.path, errors}}}, paletteFor(stderr));
  }
  return !errors.empty();
}

bool allowsRecording(const Diagnostic& error) {
  // A broken puzzle must not block the texts of the rules. A false lesson does not block them
  // either, because it was played in full.
  return error.code.isSilenceableError || Path(error.span.source->name()).stem() == "puzzles" ||
         error.code.name == codes::staleText.name;
}

bool showLockBlockers(const PackReport& report, bool replacesLock) {
  return showErrors(report, [&](const Diagnostic& diagnostic) {
    const bool isDamage = diagnostic.span.source->name().ends_with(lockFileName) &&
                          diagnostic.code.name != codes::newerFormat.name;
    return allowsRecording(diagnostic) || (replacesLock && isDamage);
  });
}

} // namespace mangala
