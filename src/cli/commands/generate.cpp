#include "cli/generation.h"
#include "cli/open_pack.h"
#include "output/fitting.h"
#include "output/pack_index.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit reportDifferences(const Path& folder, OutputChanges changes) {
  // Ignore a live watch.js. It may have been committed while `--watch` was running, and it is
  // harmless.
  changes.current += std::erase_if(changes.outdated, [&](const std::string& path) {
    return path.ends_with("/" + watchScriptName) && isLiveWatchScript(readFile(folder / path));
  });
  std::size_t count = 0;
  for (const auto& [label, paths] :
       {std::pair{"missing", changes.missing}, std::pair{"out of date", changes.outdated},
        std::pair{"no longer generated", changes.obsolete}}) {
    for (const auto& path : paths) {
      std::cout << fmt::format("{}: {}\n", (folder / path).string(), label);
    }
    count += paths.size();
  }
  if (count > 0) {
    std::cerr << fmt::format("{} is out of date in {}; run this again without --check\n",
                             folder.string(), counted(count, "file"));
    return Exit::failed;
  }
  std::cout << fmt::format("{}: {} up to date\n", folder.string(),
                           counted(changes.current, "file"));
  return Exit::ok;
}

/// Writes the output or, under `--check`, compares the output with its folder.
Exit deliver(const Invocation& invocation, const Generated& made) {
  if (!invocation.has("--check")) {
    writeGenerated(made);
  } else if (made.passed) {
    return reportDifferences(made.folder, checkOutput(made.folder, made.output));
  }
  return made.passed ? Exit::ok : Exit::failed;
}

const std::string& packIdOf(const Generated& made) {
  return made.checked->tutorial.pack->setup.id;
}

/// Delivers the files that stand beside the packs' subfolders.
Exit deliverIndex(const Invocation& invocation, const std::vector<Generated>& packs) {
  const Path folder = packs.front().folder.parent_path();
  Names ids;
  for (const Generated& made : packs) {
    if (made.output.contains("ts")) {
      ids.push_back(packIdOf(made));
    }
  }
  std::ranges::sort(ids);
  Output output;
  if (!ids.empty()) {
    output["ts"] = emitPackIndex(ids, packs.front().importExtension);
    fitScripts(output, ImportExtension::none);
    addToolSettings(folder, output);
  }
  if (invocation.has("--check")) {
    return reportDifferences(folder, checkOutput(folder, output));
  }
  const auto changes = writeOutput(folder, severalPacks, output, invocation.has("--overwrite"));
  reportSavedEdits(folder, changes);
  reportWritten(folder, changes);
  return Exit::ok;
}

/// Generates each pack into a subfolder of `--out`. If any pack fails, only the review pages of the
/// failed packs are written, so that an app never has half of an update.
Exit generateTogether(const Invocation& invocation, const Names& names) {
  std::vector<Generated> packs;
  std::map<std::string, std::string> namesByFolder;
  for (const auto& name : names) {
    packs.push_back(generateIntoSubfolder(invocation, openPack(invocation, name)));
    // Some file systems ignore the case of a folder's name.
    const auto [first, isNew] = namesByFolder.emplace(lowerCase(packIdOf(packs.back())), name);
    if (!isNew && !first->first.empty()) {
      throw Refusal(Failure{fmt::format("{} and {} both have the id {}", quote(first->second),
                                        quote(name), quote(packIdOf(packs.back()))),
                            "give each pack its own `id` in game.yaml"});
    }
  }
  const bool allPassed = std::ranges::all_of(packs, &Generated::passed);
  Exit worst = allPassed ? deliverIndex(invocation, packs) : Exit::failed;
  for (const Generated& made : packs) {
    if (made.passed == allPassed && !packIdOf(made).empty()) {
      worst = std::max(worst, deliver(invocation, made));
    }
  }
  return worst;
}

Exit runGenerate(const Invocation& invocation) {
  const Names packs = invocation.has("pack") ? invocation.all("pack") : packsHere();
  if (packs.size() > 1 && invocation.has("--watch")) {
    throw Refusal(Failure{"--watch takes one pack", "name one of " + join(packs)});
  }
  if (invocation.has("--watch")) {
    return invocation.has("--check") ? throw Refusal("--watch does not go with --check")
                                     : watch(invocation, packs.front());
  }
  if (packs.size() > 1 && invocation.has("--out")) {
    return generateTogether(invocation, packs);
  }
  Exit worst = Exit::ok;
  for (const auto& pack : packs) {
    worst =
        std::max(worst, deliver(invocation, generateFrom(invocation, openPack(invocation, pack))));
  }
  return worst;
}

} // namespace

Command generateCommand() {
  return {
      "generate",
      "Check a pack, then write the files that clients import",
      {{"pack", Arity::repeated,
        "Packs' folders, or built-in games (default: the packs that `check` finds)"},
       {"--out", Arity::optional,
        "The folder to write to, with a subfolder for each of several packs (default: "
        "`generate.out` in game.yaml)",
        "DIR"},
       {"--target", Arity::repeated,
        "Any of " + join(targetNames, ",") + " (default: `generate.targets`, else " +
            join(usualTargetNames, ",") + ")",
        "LIST", targetNames},
       {"--import-extension", Arity::optional,
        "For imports in the TypeScript: js, ts or none (default: `generate.importExtension`, "
        "else none)",
        "ENDING", importExtensionNames},
       {"--compact-json", Arity::flag, "Write tutorial.compact.json in place of tutorial.json"},
       {"--watch", Arity::flag, "Generate again after each edit, and reload open pages"},
       {"--check", Arity::flag, "Write nothing, and exit 1 if DIR is out of date"},
       {"--overwrite", Arity::flag, "Replace another pack's output in DIR, and files in the way"},
       {"--strict", Arity::flag, "Fail on warnings too"},
       threadsParameter(),
       noCacheParameter(),
       verboseParameter(),
       runEngineParameter()},
      {"generate my-game --out src/tutorial",
       "generate my-game --out src/tutorial --target ts --check", "generate --watch"},
      runGenerate};
}

} // namespace mangala
