#include "cli/findings.h"

#include "cli/disk/files.h"

#include <fmt/format.h>
#include <iostream>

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
  // A new pack has dozens of drafts, which would bury any other finding.
  const auto isDraft = [](const Diagnostic& found) {
    return found.code.name == codes::draftedText.name;
  };
  if (const auto drafts = strict ? 0 : std::erase_if(findings.diagnostics, isDraft); drafts > 0) {
    std::cerr << fmt::format("warning[{}]: mangala drafted {}; `mangala check` lists them\n",
                             codes::draftedText.name, counted(drafts, "text"));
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

bool allowsRecording(const Tutorial& tutorial, const Diagnostic& error) {
  if (!tutorial.currentRecords) {
    return false;
  }
  // A broken puzzle must not block the texts of the rules. A false lesson does not block them
  // either, because it was played in full.
  return onlyDoubtsTexts(error) || Path(error.span.source->name()).stem() == "puzzles";
}

bool isDamageTo(std::string_view lockName, const Diagnostic& error) {
  return error.span.source->name().ends_with(lockName) &&
         error.code.name != codes::newerFormat.name;
}

} // namespace mangala
