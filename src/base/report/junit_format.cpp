#include "base/markup.h"
#include "base/report/report.h"

#include <fmt/format.h>

namespace mangala {
namespace {

std::string caseOf(const Report& report, const PackReport& pack, const Diagnostic& diagnostic) {
  const auto& [code, span, message, help] = diagnostic;
  const std::string file = escapeMarkup(span.source->name());
  const std::string shown = escapeMarkup(renderDiagnostic(diagnostic, {}));
  const std::string body = report.fails(diagnostic)
                               ? fmt::format(R"(<failure type="{}" message="{}">{}</failure>)",
                                             code.name, escapeMarkup(message), shown)
                               : fmt::format("<system-out>{}</system-out>", shown);
  // Viewers merge cases of one name, and two problems can share a place.
  return fmt::format(
      R"(    <testcase classname="{}" name="{} at {}:{}:{}: {}" file="{}" line="{}">{}</testcase>)"
      "\n",
      escapeMarkup(pack.path), code.name, file, span.line(), span.column(), escapeMarkup(message),
      file, span.line(), body);
}

} // namespace

std::string renderJunit(const Report& report, Palette /*palette*/) {
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"mangala check\">\n";
  for (const auto& pack : report.packs) {
    Names cases;
    std::size_t failures = 0;
    for (const auto& diagnostic : pack.diagnostics) {
      cases.push_back(caseOf(report, pack, diagnostic));
      failures += report.fails(diagnostic) ? 1 : 0;
    }
    if (cases.empty()) {
      cases.push_back(fmt::format("    <testcase classname=\"{}\" name=\"check\"/>\n",
                                  escapeMarkup(pack.path)));
    }
    text += fmt::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{}  </testsuite>\n",
        escapeMarkup(pack.path), cases.size(), failures, join(cases, ""));
  }
  return text + "</testsuites>\n";
}

} // namespace mangala
