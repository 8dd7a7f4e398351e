#include "cli/generation.h"
#include "cli/open_pack.h"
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

Exit generatePack(const Invocation& invocation, const std::string& pack) {
  const Generated made = generateFrom(invocation, openPack(invocation, pack));
  if (!invocation.has("--check")) {
    writeGenerated(made);
  } else if (made.passed) {
    return reportDifferences(made.folder, checkOutput(made.folder, made.output));
  }
  return made.passed ? Exit::ok : Exit::failed;
}

Exit runGenerate(const Invocation& invocation) {
  const Names packs = invocation.has("pack") ? invocation.all("pack") : packsHere();
  if (packs.size() > 1 && (invocation.has("--out") || invocation.has("--watch"))) {
    throw Refusal(Failure{"there are several packs here", "name one of " + join(packs)});
  }
  if (invocation.has("--watch")) {
    return invocation.has("--check") ? throw Refusal("--watch does not go with --check")
                                     : watch(invocation, packs.front());
  }
  Exit worst = Exit::ok;
  for (const auto& pack : packs) {
    worst = std::max(worst, generatePack(invocation, pack));
  }
  return worst;
}

} // namespace

Command generateCommand() {
  return {
      "generate",
      "Check a pack, then write the files that clients import",
      {{"pack", Arity::optional,
        "A pack's folder, or a built-in game (default: the packs that `check` finds)"},
       {"--out", Arity::optional, "The folder to write to (default: `generate.out` in game.yaml)",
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
