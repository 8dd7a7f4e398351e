#include "cli/opened_pack.h"
#include "cli/valid_pack.h"
#include "core/parallel.h"
#include "disk/output.h"
#include "emit/targets.h"
#include "process/launcher.h"

#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

Names usualTargets() {
  Names names;
  for (const Target& target : targets) {
    if (target.builtOn.empty()) {
      names.emplace_back(target.name);
    }
  }
  return names;
}

std::vector<Target> chooseTargets(const Invocation& invocation) {
  const std::string names =
      join(invocation.has("--target") ? invocation.all("--target") : usualTargets());
  std::vector<Target> chosen;
  for (const auto name : split(names, ", ")) {
    const Target* target = findNamed(targets, name);
    if (target == nullptr) {
      throw Refusal(
          Failure{"there is no target " + quote(name), suggest(name, namesOf(targets), "targets")});
    }
    for (const Target* each : {findNamed(targets, target->builtOn), target}) {
      if (each != nullptr && findNamed(chosen, each->name) == nullptr) {
        chosen.push_back(*each);
      }
    }
  }
  if (chosen.empty()) {
    throw Refusal(Failure{"--target is empty", "the targets are: " + join(namesOf(targets))});
  }
  return chosen;
}

OwnModule moduleOf(const Pack& pack, const Path& out, const std::vector<Target>& chosen) {
  if (!pack.setup.own || pack.setup.isCommand()) {
    return {};
  }
  const std::string& module = pack.setup.own->source.module;
  const auto whole = [](const Path& path) { return std::filesystem::absolute(path); };
  return {std::filesystem::relative(whole(Path(pack.root) / module), whole(out)).generic_string(),
          findNamed(chosen, "site") != nullptr ? bundleForBrowser(pack.root, module) : ""};
}

/// Half of the targets on each of two threads. A translator serves one thread, so each has its own.
Output emitAll(const Tutorial& tutorial, std::span<const Target> all, const OwnModule& module) {
  const std::size_t half = (all.size() + 1) / 2;
  std::array<Output, 2> halves;
  inParallel(all.size() > 1 ? 2 : 1, [&](int thread) {
    const auto texts = finalTexts(tutorial);
    for (const auto& target : thread == 0 ? all.first(half) : all.subspan(half)) {
      halves.at(thread)[std::string(target.name)] = target.emit({tutorial, texts, module});
    }
  });
  halves[0].merge(halves[1]);
  return std::move(halves[0]);
}

Exit reportDifferences(const Path& folder, const OutputChanges& changes) {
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
    return Exit::wrong;
  }
  std::cout << fmt::format("{}: {} up to date\n", folder.string(),
                           counted(changes.current, "file"));
  return Exit::fine;
}

Exit runGenerate(const Invocation& invocation) {
  const auto chosen = chooseTargets(invocation);
  const Path folder = invocation.text("--out");
  if (folder.empty()) {
    throw Refusal("--out is empty; name a folder");
  }
  const auto tutorial = validTutorial(openPack(invocation, invocation.text("pack")),
                                      namesOf(chosen), invocation.has("--strict"));
  if (!tutorial) {
    return Exit::wrong;
  }
  const Output output = emitAll(*tutorial, chosen, moduleOf(*tutorial->pack, folder, chosen));
  if (invocation.has("--check")) {
    return reportDifferences(folder, checkOutput(folder, output));
  }
  const auto changes = writeOutput(folder, output);
  std::cout << fmt::format("{}: {} written, {} unchanged, {} removed\n", folder.string(),
                           counted(changes.missing.size() + changes.outdated.size(), "file"),
                           changes.current, changes.obsolete.size());
  return Exit::fine;
}

} // namespace

Command generateCommand() {
  const Names names = namesOf(targets);
  return {"generate",
          "Check a pack, then write the files that clients import",
          {{"pack", Kind::required, "A pack's folder, or a built-in game"},
           {"--out", Kind::required, "The folder to write to", "DIR"},
           {"--target", Kind::repeated,
            "Any of " + join(names, ",") + " (default: " + join(usualTargets(), ",") + ")", "LIST",
            names},
           {"--check", Kind::flag, "Write nothing, and exit 1 if DIR is out of date"},
           {"--strict", Kind::flag, "Fail on warnings too"},
           runEngineParameter()},
          {"generate my-game --out src/tutorial",
           "generate my-game --out src/tutorial --target ts --check"},
          runGenerate};
}

} // namespace mangala
