#include "pack/migrate/migrate.h"

#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view formatWord = "format ";

Diagnostic newerFormat(const Span& span, std::string_view file, int found, int newest) {
  return {codes::newerFormat, span,
          fmt::format("the {} is in format {}, and this mangala reads up to format {}", file, found,
                      newest),
          "upgrade mangala"};
}

bool refuseFormatAbove(int newest, const Span& line, Diagnostics& diagnostics) {
  const int number = lockFormatOn(trim(line.text())).value_or(0);
  if (number > newest) {
    diagnostics.push_back(newerFormat(line, "lock", number, newest));
  }
  return number > newest;
}

} // namespace

bool refuseNewerPack(const Node& root, const Reader& read) {
  const Entry* format = findNamed(root.entries, "format");
  const int number = format != nullptr ? parseInteger(format->value.text).value_or(0) : 0;
  if (number > packFormat) {
    read.report(newerFormat(format->value.span, "pack", number, packFormat));
  }
  return number > packFormat;
}

void checkPackFormat(const Node* format, const Reader& read) {
  read.number(format, "format", 1, packFormat);
}

std::optional<int> lockFormatOn(std::string_view line) {
  const int number =
      line.starts_with(formatWord) ? parseInteger(line.substr(formatWord.size())).value_or(0) : 0;
  return number > 0 ? std::optional(number) : std::nullopt;
}

bool refuseNewerLock(const Span& line, Diagnostics& diagnostics) {
  return refuseFormatAbove(lockFormat, line, diagnostics);
}

bool refuseNewerRulesLock(const Span& line, Diagnostics& diagnostics) {
  return refuseFormatAbove(rulesLockFormat, line, diagnostics);
}

std::string rulesLockFormatLine() {
  return fmt::format("{}{}\n", formatWord, rulesLockFormat);
}

std::string lockFormatLine() {
  return fmt::format("{}{}\n", formatWord, lockFormat);
}

} // namespace mangala
