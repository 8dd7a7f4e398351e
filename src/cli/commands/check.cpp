#include "check/check_pack.h"
#include "cli/open_pack.h"

#include <iostream>
#include <set>

namespace mangala {
namespace {

Exit runCheck(const Invocation& invocation) {
  const std::string formatName = invocation.text("--format", "text");
  const ReportFormat* format = findNamed(reportFormats(), formatName);
  if (format == nullptr) {
    throw Refusal(Failure{"there is no format " + quote(formatName),
                          suggest(formatName, namesOf(reportFormats()), "formats")});
  }
  const Names packs = invocation.has("pack") ? invocation.all("pack") : packsHere();
  Report report{{}, invocation.has("--strict")};
  std::set<std::string> seen;
  for (const auto& pack : packs) {
    if (const PackFiles files = openPack(invocation, pack); seen.insert(files.root).second) {
      report.packs.push_back(checkPack(files).report);
    }
  }
  std::cout << format->render(report, paletteFor(stdout));
  return report.passed() ? Exit::ok : Exit::failed;
}

} // namespace

Command checkCommand() {
  const Names formats = namesOf(reportFormats());
  return {
      "check",
      "Replay a pack's boards, and report every problem",
      {{"pack", Arity::repeated,
        "Packs' folders (default: the pack here, else those under content/ or one folder down)"},
       {"--format", Arity::optional, join(formats) + " (default: text)", "FORMAT", formats},
       {"--strict", Arity::flag, "Fail on warnings too"},
       threadsParameter(),
       noCacheParameter(),
       verboseParameter(),
       runEngineParameter()},
      {"check my-game", "check --strict --format json"},
      runCheck};
}

} // namespace mangala
