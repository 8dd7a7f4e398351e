#include "checks/check_pack.h"
#include "cli/opened_pack.h"
#include "cli/stored_pack.h"
#include "drift/records.h"
#include "yaml/encoding.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runUpgrade(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  const auto [tutorial, report] = checkPack(files);
  const Pack& pack = *tutorial.pack;
  const bool isPackOld = pack.setup.format < packFormat;
  const bool isLockOld = pack.lock && pack.lock->format < packFormat;
  const bool isNewer = std::ranges::any_of(report.diagnostics, [](const Diagnostic& diagnostic) {
    return diagnostic.code.name == codes::newerFormat.name;
  });
  const bool isCurrent = !isPackOld && !isLockOld && !isNewer && pack.setup.formatSpan.source;
  if (isCurrent) {
    std::cout << fmt::format("{} is in format {} already\n", printable(pack.root), packFormat);
    return Exit::fine;
  }
  if (showObstacles(report, false)) {
    std::cerr << "Nothing was changed: mend these first.\n";
    return Exit::wrong;
  }
  const Span digit = pack.setup.formatSpan.narrowedTo(std::to_string(pack.setup.format));
  const std::string name = Path(digit.source->name()).filename().string();
  if (digit.length != 1) {
    throw Refusal(
        Failure{"`format` is written as " + quote(digit.text()), "write it as a plain digit"});
  }
  // The lock goes first: a pack of format 1 works with it, so an interrupted run loses nothing.
  if (isLockOld) {
    rewriteFile(folder / lockFileName, lockText(upgradedLock(tutorial)));
  }
  if (isPackOld) {
    rewriteFile(folder / name, withCharacterChanged(files.files.at(name), digit, '0' + packFormat));
  }
  std::cout << fmt::format("{} is now in format {}\n", printable(pack.root), packFormat);
  if (const auto notes = countOf(report.diagnostics, Severity::note); notes > 0) {
    std::cout << fmt::format("Its {} will now count. `mangala check {}` lists them.\n",
                             counted(notes, "note"), shellWord(printable(pack.root)));
  }
  return Exit::fine;
}

} // namespace

Command upgradeCommand() {
  return {"upgrade",
          "Move a pack and its lock to the newest format",
          {{"pack", Parameter::Kind::optional, "The pack's folder (default: the one here)"},
           runEngineParameter()},
          {"upgrade my-game"},
          runUpgrade};
}

} // namespace mangala
