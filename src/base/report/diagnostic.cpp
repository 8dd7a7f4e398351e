#include "base/report/diagnostic.h"

#include "base/strings.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace mangala {

void findInEach(const Workers& workers, std::string_view doing, std::size_t count,
                Diagnostics& diagnostics,
                const std::function<void(std::size_t, int, Diagnostics&)>& work) {
  std::vector<Diagnostics> found(count);
  workers.each(doing, count, [&](std::size_t i, int thread) { work(i, thread, found[i]); });
  for (Diagnostics& each : found) {
    std::ranges::move(each, std::back_inserter(diagnostics));
  }
}

std::string_view severityName(Severity severity) {
  return std::array{"error", "warning", "note"}.at(static_cast<std::size_t>(severity));
}

std::size_t countOf(const Diagnostics& diagnostics, Severity severity) {
  return std::ranges::count(diagnostics, severity, [](auto& d) { return d.code.severity; });
}

Diagnostics inReadingOrder(Diagnostics diagnostics) {
  const auto place = [](const Diagnostic& d) {
    return std::tie(d.span.source->name(), d.span.offset, d.code.name, d.message);
  };
  std::ranges::stable_sort(diagnostics, {}, place);
  const auto repeats = std::ranges::unique(diagnostics, {}, place);
  diagnostics.erase(repeats.begin(), repeats.end());
  for (auto& diagnostic : diagnostics) {
    const Names lines = namesOf(split(diagnostic.help, "\n"), printable);
    diagnostic.message = printable(diagnostic.message);
    diagnostic.help = join(lines, "\n");
  }
  return diagnostics;
}

} // namespace mangala
