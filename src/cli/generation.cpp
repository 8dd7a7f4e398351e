#include "cli/generation.h"

#include "cli/disk/packs.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "output/fitting.h"
#include "output/targets.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

/// The `generate` settings of game.yaml, overridden by the command's options. The returned `out` is
/// relative to the working directory.
Generation chooseSettings(const Invocation& invocation, const PackFiles& files) {
  const auto written = loadGeneration(files);
  Generation settings = written.value_or(Generation());
  if (invocation.has("--target")) {
    settings.targets = parseTargets(join(invocation.all("--target"))).orRefuse();
  }
  if (settings.targets.empty()) {
    throw Refusal(Failure{"--target is empty", "the targets are: " + join(targetNames)});
  }
  if (invocation.has("--import-extension")) {
    settings.importExtension =
        parseImportExtension(invocation.text("--import-extension")).orRefuse();
  }
  settings.isJsonCompact = settings.isJsonCompact || invocation.has("--compact-json");
  if (invocation.has("--out")) {
    settings.out = fromSystemPath(invocation.text("--out")).string();
    if (settings.out.empty()) {
      throw Refusal("--out is empty; name a folder");
    }
  } else if (!settings.out.empty()) {
    settings.out = (files.root / fromSystemPath(settings.out)).lexically_normal().string();
  } else if (written) {
    throw Refusal(Failure{"--out is required",
                          "or write `generate: { out: DIR }` in " + files.pathOf("game.yaml")});
  }
  return settings;
}

std::vector<Target> targetsNamed(const Names& names) {
  std::vector<Target> chosen;
  for (const auto& name : names) {
    const Target* target = findNamed(targets, name);
    for (const Target* each :
         {target != nullptr ? findNamed(targets, target->builtOn) : nullptr, target}) {
      if (each != nullptr && findNamed(chosen, each->name) == nullptr) {
        chosen.push_back(*each);
      }
    }
  }
  return chosen;
}

EngineModule moduleOf(const Pack& pack, const Path& out, bool needsScript, const Bundler& bundle) {
  if (!pack.setup.external || pack.setup.isCommand()) {
    return {};
  }
  const std::string& module = pack.setup.external->source.module;
  const auto whole = [](const Path& path) { return std::filesystem::absolute(path); };
  return {std::filesystem::relative(whole(Path(pack.root) / module), whole(out)).generic_string(),
          needsScript ? bundle(pack.root, module) : ""};
}

Output emitAll(const OutputInput& input, std::span<const Target> all) {
  std::vector<Emitted> emitted(all.size());
  input.tutorial.workers().each("generating", all.size(), [&](std::size_t i, int /*thread*/) {
    emitted[i] = all[i].emit(input);
  });
  Output output;
  for (std::size_t i = 0; i < all.size(); ++i) {
    output.emplace(all[i].name, std::move(emitted[i]));
  }
  return output;
}

} // namespace

Generated generateFrom(const Invocation& invocation, const PackFiles& files,
                       const Bundler& bundle) {
  const Generation settings = chooseSettings(invocation, files);
  const auto chosen = targetsNamed(settings.targets);
  needIcuData(IcuData::languageNames);
  CheckedPack checked = checkPack(files, namesOf(chosen), invocation.has("--watch"));
  // No target reads the records, and with many languages they take much memory.
  checked.tutorial.lock.reset();
  checked.tutorial.currentRecords.reset();
  Generated made{.checked = std::make_unique<CheckedPack>(std::move(checked)),
                 .folder = settings.out,
                 .mayOverwrite = invocation.has("--overwrite")};
  const auto& [tutorial, report] = *made.checked;
  made.passed = showFindings(report, invocation.has("--strict"));
  if (made.passed) {
    const auto module =
        moduleOf(*tutorial.pack, made.folder, findNamed(chosen, "site") != nullptr, bundle);
    made.texts = finalTexts(tutorial);
    made.output = emitAll(
        {tutorial, made.texts, module, settings.importExtension, settings.isJsonCompact}, chosen);
    // When game.yaml decides both the targets and the folder, remove the files of any target that
    // it no longer lists, since they would go out of date.
    if (!invocation.has("--target") && !invocation.has("--out")) {
      std::ranges::for_each(targetNames, [&](auto& name) { made.output.try_emplace(name); });
    }
  }
  if (std::ranges::count(settings.targets, "review") > 0 && !settings.out.empty()) {
    if (made.checked->canBeReviewed()) {
      made.output["review"] = emitReview(tutorial, report.diagnostics);
    } else if (!invocation.has("--watch")) {
      made.output["review"] = emitNoReview(report.diagnostics);
    }
  }
  fitScripts(made.output, settings.importExtension);
  for (auto& [target, emitted] : made.output) {
    emitted.liveFile = target + "/" + watchScriptName;
  }
  // Add the settings that make linters skip the folder only if it holds nothing else. Otherwise
  // they would hide the team's files too.
  if (const std::string target = "tools";
      !made.output.empty() && holdsOnlyOutput(made.folder, target)) {
    made.output[target] = toolSettings();
  }
  return made;
}

void writeGenerated(const Generated& generated) {
  if (generated.output.empty()) {
    return;
  }
  const auto changes = writeOutput(generated.folder, generated.checked->tutorial.pack->setup.id,
                                   generated.output, generated.mayOverwrite);
  for (const auto& [path, copy] : changes.savedEdits) {
    std::cerr << fmt::format("{} had been edited; the edited file is kept as {}\n",
                             (generated.folder / path).string(),
                             (generated.folder / copy).string());
  }
  if (changes.savedUnchecked > 0) {
    std::cerr << fmt::format("{} could not be checked for edits; copies are in {}\n",
                             counted(changes.savedUnchecked, "replaced file"),
                             (generated.folder / editsFolder).string());
  }
  if (generated.passed) {
    std::cout << fmt::format("{}: {} written, {} unchanged, {} removed\n",
                             generated.folder.string(),
                             counted(changes.missing.size() + changes.outdated.size(), "file"),
                             changes.current, changes.obsolete.size());
  } else {
    std::cout << fmt::format("{} shows the {}; nothing else was generated\n",
                             (generated.folder / "review/index.html").string(),
                             generated.checked->canBeReviewed() ? "texts" : "errors");
  }
}

} // namespace mangala
