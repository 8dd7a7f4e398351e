#include "check/check_pack.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "cli/open_pack.h"
#include "cli/recording.h"
#include "pack/migrate/migrate.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runUpgrade(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  auto [tutorial, report] = checkPack(files);
  const auto isBlockedBy = [&tutorial = tutorial](const PackReport& found) {
    // A false law does not block the upgrade, because the pack could still be read in full.
    const bool isBlocked = showErrors(found, [&](const Diagnostic& error) {
      return error.code.name == codes::falseLaw.name || allowsRecording(tutorial, error);
    });
    std::cerr << (isBlocked ? "Nothing was changed: mend these first.\n" : "");
    return isBlocked;
  };
  if (isBlockedBy(report)) {
    return Exit::failed;
  }
  Files upgraded = upgradedFiles(files, *tutorial.pack, tutorial.lock);
  if (tutorial.recorded.state == RecordedPlay::State::missing) {
    Recording games = recordRules(tutorial);
    if (isBlockedBy(games.report)) {
      return Exit::failed;
    }
    upgraded.emplace(rulesLockFileName, std::move(games.text));
    // The laws were tried again, on the new games too.
    std::erase_if(report.diagnostics,
                  [](auto& found) { return found.code.name == codes::falseLaw.name; });
    std::ranges::move(games.report.diagnostics, std::back_inserter(report.diagnostics));
  }
  changeFiles(folder, files.files, {upgraded.begin(), upgraded.end()});
  for (const auto& [name, bytes] : upgraded) {
    std::cout << printable(files.pathOf(name))
              << (files.files.contains(name) ? ": upgraded\n" : ": recorded\n");
  }
  if (upgraded.empty()) {
    std::cout << printable(files.root) << " is in the newest format already\n";
  }
  if (const auto errors = countOf(report.diagnostics, Severity::error); errors > 0) {
    std::cout << fmt::format("The pack has {}; run `{}`.\n", counted(errors, "error"),
                             suggestedCheck(invocation, files.root));
  }
  return Exit::ok;
}

} // namespace

Command upgradeCommand() {
  return {"upgrade",
          "Move a pack and its locks to the newest format",
          {{"pack", Arity::optional, "The pack's folder (default: the one here)"},
           runEngineParameter()},
          {"upgrade my-game"},
          runUpgrade};
}

} // namespace mangala
