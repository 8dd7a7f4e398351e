#include "cli/generation.h"

#include "cli/disk/packs.h"
#include "cli/disk/user_files.h"
#include "cli/valid_pack.h"
#include "output/fitting.h"
#include "output/targets.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

/// The flags over game.yaml. `out` starts at the working folder.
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
    settings.out = typedPath(invocation.text("--out")).string();
    if (settings.out.empty()) {
      throw Refusal("--out is empty; name a folder");
    }
  } else if (!settings.out.empty()) {
    settings.out = (files.root / typedPath(settings.out)).lexically_normal().string();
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

OwnModule moduleOf(const Pack& pack, const Path& out, bool needsScript, const Bundler& bundle) {
  if (!pack.setup.own || pack.setup.isCommand()) {
    return {};
  }
  const std::string& module = pack.setup.own->source.module;
  const auto whole = [](const Path& path) { return std::filesystem::absolute(path); };
  return {std::filesystem::relative(whole(Path(pack.root) / module), whole(out)).generic_string(),
          needsScript ? bundle(pack.root, module) : ""};
}

Output emitAll(const Material& material, std::span<const Target> all) {
  std::vector<Emitted> emitted(all.size());
  material.tutorial.workers().each("generating", all.size(), [&](std::size_t i, int /*thread*/) {
    emitted[i] = all[i].emit(material);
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
  Generated made{.checked = std::make_unique<CheckedPack>(
                     checkPack(files, namesOf(chosen), invocation.has("--watch"))),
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
    // game.yaml says what its folder holds, and a target that it has dropped would go false there.
    if (!invocation.has("--target") && !invocation.has("--out")) {
      std::ranges::for_each(targetNames, [&](auto& name) { made.output.try_emplace(name); });
    }
  }
  if (std::ranges::count(settings.targets, "review") > 0 && !settings.out.empty()) {
    if (made.checked->failsInTextsAlone()) {
      made.output["review"] = emitReview(tutorial, report.diagnostics);
    } else if (!invocation.has("--watch")) {
      made.output["review"] = emitNoReview(report.diagnostics);
    }
  }
  fitScripts(made.output, settings.importExtension);
  for (auto& [target, emitted] : made.output) {
    emitted.liveFile = target + "/" + watchScriptName;
  }
  // Beside the team's own files, these would hide those from their tools too.
  if (const std::string target = "tools";
      !made.output.empty() && isForOutputAlone(made.folder, target)) {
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
                             generated.checked->failsInTextsAlone() ? "texts" : "errors");
  }
}

} // namespace mangala
