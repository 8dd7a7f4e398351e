#include "base/report/report.h"

#include <algorithm>
#include <map>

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

/// For each line, the line of the enclosing YAML key, or else the line itself. A multi-line text
/// cannot contain a comment, so a comment on its key's line silences it.
std::vector<std::size_t> linesOfKeys(const Source& source) {
  struct Key {
    std::size_t line;
    std::size_t indent;
  };
  std::vector<Key> enclosing;
  std::vector<std::size_t> lines(source.lineCount() + 1);
  for (std::size_t line = 1; line <= source.lineCount(); ++line) {
    const std::size_t indent = source.lineText(line).find_first_not_of(' ');
    while (!enclosing.empty() && enclosing.back().indent >= indent) {
      enclosing.pop_back();
    }
    lines[line] = enclosing.empty() ? line : enclosing.back().line;
    enclosing.push_back({line, indent});
  }
  return lines;
}

} // namespace

Diagnostics withoutSilenced(Diagnostics diagnostics) {
  std::map<std::shared_ptr<const Source>, std::vector<std::size_t>> keyLines;
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    if (!diagnostic.code.canBeSilenced()) {
      return false;
    }
    const Source& source = *diagnostic.span.source;
    auto& lines = keyLines[diagnostic.span.source];
    if (lines.empty()) {
      lines = linesOfKeys(source);
    }
    const auto line = diagnostic.span.line();
    return isSilencedAt(source, line, diagnostic.code) ||
           isSilencedAt(source, lines[line], diagnostic.code);
  });
  return diagnostics;
}

} // namespace mangala
