#include "base/report/report.h"

#include <fmt/format.h>

namespace mangala {
namespace {

std::string escapeData(const std::string& text) {
  return replaceAll(replaceAll(replaceAll(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string escapeProperty(const std::string& text) {
  return replaceAll(replaceAll(escapeData(text), ":", "%3A"), ",", "%2C");
}

} // namespace

std::string renderGithub(const Report& report, Palette /*palette*/) {
  std::string text;
  for (const auto& pack : report.packs) {
    for (const auto& [code, span, message, help] : pack.diagnostics) {
      // GitHub shows ten annotations per step. For the rest, its log shows only the message, so the
      // message repeats the location.
      const std::string file = printable(span.source->name());
      const std::string body =
          fmt::format("{}:{}:{}: {}\nhelp: {}", file, span.line(), span.column(), message, help);
      text += fmt::format("::{} file={},line={},col={},endColumn={},title={}::{}\n",
                          code.severity == Severity::note ? "notice" : severityName(code.severity),
                          escapeProperty(file), span.line(), span.column(), span.endColumn(),
                          code.name, escapeData(body));
    }
  }
  return text + renderVerdict(report, {});
}

} // namespace mangala
