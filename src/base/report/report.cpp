#include "base/report/report.h"

namespace mangala {

std::size_t Report::count(Severity severity) const {
  std::size_t total = 0;
  for (const auto& pack : packs) {
    total += countOf(pack.diagnostics, severity);
  }
  return total;
}

bool Report::fails(const Diagnostic& diagnostic) const {
  const Severity severity = diagnostic.code.severity;
  return severity == Severity::error || (strict && severity == Severity::warning);
}

bool Report::passed() const {
  return count(Severity::error) == 0 && (!strict || count(Severity::warning) == 0);
}

const std::vector<ReportFormat>& reportFormats() {
  static const std::vector<ReportFormat> formats{{"text", renderText},
                                                 {"json", renderJson},
                                                 {"github", renderGithub},
                                                 {"sarif", renderSarif},
                                                 {"junit", renderJunit}};
  return formats;
}

} // namespace mangala
