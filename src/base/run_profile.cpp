#include "base/run_profile.h"

#include "base/strings.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::string tableOf(std::string_view heading, const std::vector<RunProfile::Row>& rows) {
  std::string text = fmt::format("{:<28}{:>8}{:>10}\n", heading, "calls", "seconds");
  RunProfile::Row total{"total"};
  const auto addLine = [&](const RunProfile::Row& row) {
    text += fmt::format("  {:<26}{:>8}{:>10.3f}\n", row.name, row.calls, row.time.count());
  };
  for (const RunProfile::Row& row : rows) {
    if (row.calls > 0 || row.time >= std::chrono::milliseconds(1)) {
      addLine(row);
    }
    total.calls += row.calls;
    total.time += row.time;
  }
  addLine(total);
  return text;
}

} // namespace

RunProfile::Row& rowNamed(std::vector<RunProfile::Row>& rows, std::string_view name) {
  const auto row = std::ranges::find(rows, name, &RunProfile::Row::name);
  return row != rows.end() ? *row : rows.emplace_back(RunProfile::Row{std::string(name)});
}

std::string profileText(const RunProfile& profile) {
  std::string text = profile.steps.empty() ? "" : tableOf("step", profile.steps);
  if (!profile.functions.empty()) {
    text += tableOf("engine function", profile.functions);
  }
  if (profile.engineCopies > 0) {
    text += fmt::format("{} {} of the engine started\n", profile.engineCopies,
                        profile.engineCopies == 1 ? "copy" : "copies");
  }
  return text;
}

} // namespace mangala
