#include "base/report/report.h"

#include <algorithm>

namespace mangala {
namespace {

/// An error is silenced only by a comment that names its code.
bool silences(std::string_view line, const Code& code) {
  const auto at = line.rfind(silenceWords);
  if (at == std::string_view::npos || !trim(line.substr(0, at)).ends_with('#')) {
    return false;
  }
  const auto words = split(line.substr(at + silenceWords.size()), " \t,:;()[]");
  return words.empty() ? code.severity != Severity::error
                       : std::ranges::count(words, code.name) > 0;
}

/// Whether a comment silences the code, either at the end of the line or alone on the line above.
bool isSilencedAt(const Source& source, std::size_t line, const Code& code) {
  const auto above = line > 1 ? trim(source.lineText(line - 1)) : "";
  return silences(source.lineText(line), code) || (above.starts_with('#') && silences(above, code));
}

/// Returns the line of the enclosing YAML key. A multi-line text cannot contain a comment, so a
/// comment on its key's line silences it.
std::size_t lineOfKey(const Source& source, std::size_t line) {
  const auto indentOf = [&](std::size_t number) {
    return source.lineText(number).find_first_not_of(' ');
  };
  for (std::size_t above = line - 1; above > 0 && indentOf(line) > 0; --above) {
    if (indentOf(above) < indentOf(line)) {
      return above;
    }
  }
  return line;
}

} // namespace

Diagnostics withoutSilenced(Diagnostics diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& diagnostic) {
    const Source& source = *diagnostic.span.source;
    const auto line = diagnostic.span.line();
    return diagnostic.code.canBeSilenced() &&
           (isSilencedAt(source, line, diagnostic.code) ||
            isSilencedAt(source, lineOfKey(source, line), diagnostic.code));
  });
  return diagnostics;
}

} // namespace mangala
