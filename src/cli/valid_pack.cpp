#include "cli/valid_pack.h"

namespace mangala {

bool showFindings(PackReport findings, bool strict) {
  // Replace the notes about an unfinished language with one line, because there may be hundreds on
  // every run.
  const auto unfinished = std::erase_if(findings.diagnostics, [](const Diagnostic& found) {
    return found.code.severity == Severity::note &&
           (found.code.name == codes::missingText.name || found.code.name == codes::staleText.name);
  });
  if (unfinished > 0) {
    std::cerr << "note: the source stands in for what a draft lacks or has stale; `mangala check` "
                 "says more\n";
  }
  const Report report{{std::move(findings)}, strict};
  if (!report.passed()) {
    std::cerr << renderText(report, paletteFor(stderr));
    return false;
  }
  for (const auto& warning : report.packs.front().diagnostics) {
    std::cerr << renderDiagnostic(warning, paletteFor(stderr));
  }
  return true;
}

} // namespace mangala
