#include "check/check_pack.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "cli/open_pack.h"
#include "pack/migrate/migrate.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runUpgrade(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  const auto [tutorial, report] = checkPack(files);
  // A false law does not block the upgrade, because the pack could still be read in full.
  const bool isBlocked = showErrors(report, [&tutorial = tutorial](const Diagnostic& found) {
    return found.code.name == codes::falseLaw.name || allowsRecording(tutorial, found);
  });
  if (isBlocked) {
    std::cerr << "Nothing was changed: mend these first.\n";
    return Exit::failed;
  }
  const Files upgraded = upgradedFiles(files, *tutorial.pack, tutorial.lock);
  changeFiles(folder, files.files, {upgraded.begin(), upgraded.end()});
  for (const auto& [name, bytes] : upgraded) {
    std::cout << printable(files.pathOf(name)) << ": upgraded\n";
  }
  if (upgraded.empty()) {
    std::cout << printable(files.root) << " is in the newest format already\n";
  }
  if (const auto errors = countOf(report.diagnostics, Severity::error); errors > 0) {
    std::cout << fmt::format("The pack has {}; run `mangala check {}`.\n", counted(errors, "error"),
                             shellWord(printable(files.root)));
  }
  return Exit::ok;
}

} // namespace

Command upgradeCommand() {
  return {"upgrade",
          "Move a pack and its lock to the newest format",
          {{"pack", Arity::optional, "The pack's folder (default: the one here)"},
           runEngineParameter()},
          {"upgrade my-game"},
          runUpgrade};
}

} // namespace mangala
