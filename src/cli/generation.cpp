#include "cli/generation.h"

#include "cli/disk/packs.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "output/fitting.h"
#include "output/targets.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <future>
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

/// The path of an external engine's module, relative to the output folder. Empty if there is none.
std::string modulePathOf(const Pack& pack, const Path& out) {
  if (!pack.setup.isModule()) {
    return "";
  }
  const Path module = Path(pack.root) / pack.setup.external.value().source.module;
  const auto whole = [](const Path& path) { return std::filesystem::absolute(path); };
  return std::filesystem::relative(whole(module), whole(out)).generic_string();
}

/// Lists the findings that keep a pack from passing, for the bar above its preview.
Names previewNotes(const PackReport& report, bool isStrict) {
  constexpr std::size_t mostListed = 100;
  const Report run{{}, isStrict};
  Names notes;
  for (const Diagnostic& found : report.diagnostics) {
    if (run.fails(found)) {
      notes.push_back(fmt::format("{}: {}", Path(found.span.source->name()).filename().string(),
                                  found.message));
    }
  }
  if (const std::size_t count = notes.size(); count > mostListed) {
    notes.resize(mostListed);
    notes.push_back(fmt::format("… and {} more", count - mostListed));
  }
  return notes;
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

/// Fills in the texts and the output of these targets.
void emitTargets(Generated& made, std::span<const Target> chosen, const Generation& settings,
                 const std::function<SiteEngine()>& siteEngine) {
  const Tutorial& tutorial = made.checked->tutorial;
  const bool needsScript =
      (findNamed(chosen, "site") != nullptr || findNamed(chosen, "element") != nullptr) &&
      tutorial.pack->setup.isModule();
  const bool hasThread = needsScript && tutorial.workers().threads > 1;
  auto engine = std::async(hasThread ? std::launch::async : std::launch::deferred, siteEngine);
  made.texts = finalTexts(tutorial);
  made.output = emitAll({tutorial, made.texts, modulePathOf(*tutorial.pack, made.folder),
                         settings.importExtension, settings.isJsonCompact},
                        chosen);
  const std::string script = needsScript ? engine.get().script : "";
  if (needsScript) {
    addEngineScript(made.output, script);
  }
  addOnlineFiles(made.output, tutorial, script);
}

Generated generateInto(const Invocation& invocation, const PackFiles& files, const SlowSteps& slow,
                       bool hasSubfolder) {
  const Generation settings = chooseSettings(invocation, files);
  const auto chosen = targetsNamed(settings.targets);
  needIcuData(IcuData::languageNames);
  CheckedPack checked = checkPack(slow.play(files), files, namesOf(chosen));
  // With many languages the records take much memory. The review page reads those of the stale
  // texts, and no target reads any other.
  if (auto& lock = checked.tutorial.lock) {
    std::erase_if(lock->entries, [&](const auto& entry) {
      return !checked.tutorial.lockDifferences.stale.contains(entry.first);
    });
  }
  checked.tutorial.currentRecords.reset();
  const Path folder =
      hasSubfolder ? Path(settings.out) / checked.tutorial.pack->setup.id : Path(settings.out);
  Generated made{.checked = std::make_unique<CheckedPack>(std::move(checked)),
                 .folder = folder,
                 .mayOverwrite = invocation.has("--overwrite"),
                 .importExtension = settings.importExtension};
  Tutorial& tutorial = made.checked->tutorial;
  const PackReport& report = made.checked->report;
  made.passed = showFindings(report, invocation.has("--strict"));
  const ProgressScope shown(files.workers.steps, "generating");
  const auto siteEngine = [&] { return slow.siteEngine(files, tutorial); };
  if (made.passed) {
    emitTargets(made, chosen, settings, siteEngine);
    // When game.yaml decides both the targets and the folder, remove the files of any target that
    // it no longer lists, since they would go out of date.
    if (!invocation.has("--target") && !invocation.has("--out")) {
      std::ranges::for_each(targetNames, [&](auto& name) { made.output.try_emplace(name); });
    }
  } else if (invocation.has("--watch") && findNamed(chosen, "site") != nullptr &&
             made.checked->canBePreviewed()) {
    // Write only the site, which can show that it is a preview. An app would ship the other files
    // as if they had passed the checks.
    made.isPreview = true;
    addContinuations(tutorial);
    emitTargets(made, targetsNamed({"site"}), settings, siteEngine);
    made.output["site"].files["site/pack.js"] +=
        previewScript(previewNotes(report, invocation.has("--strict")));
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
  addToolSettings(made.folder, made.output);
  return made;
}

} // namespace

Generated generateFrom(const Invocation& invocation, const PackFiles& files,
                       const SlowSteps& slow) {
  return generateInto(invocation, files, slow, false);
}

Generated generateIntoSubfolder(const Invocation& invocation, const PackFiles& files) {
  return generateInto(invocation, files, {}, true);
}

void addToolSettings(const Path& folder, Output& output) {
  if (const std::string target = "tools"; !output.empty() && holdsOnlyOutput(folder, target)) {
    output[target] = toolSettings();
  }
}

void reportSavedEdits(const Path& folder, const OutputChanges& changes) {
  for (const auto& [path, copy] : changes.savedEdits) {
    std::cerr << fmt::format("{} had been edited; the edited file is kept as {}\n",
                             (folder / path).string(), (folder / copy).string());
  }
  if (changes.savedUnchecked > 0) {
    std::cerr << fmt::format("{} could not be checked for edits; copies are in {}\n",
                             counted(changes.savedUnchecked, "replaced file"),
                             (folder / editsFolder).string());
  }
}

void reportWritten(const Path& folder, const OutputChanges& changes) {
  std::cout << fmt::format("{}: {} written, {} unchanged, {} removed\n", folder.string(),
                           counted(changes.missing.size() + changes.outdated.size(), "file"),
                           changes.current, changes.obsolete.size());
}

void writeGenerated(const Generated& generated) {
  if (generated.output.empty()) {
    return;
  }
  const Setup& setup = generated.checked->tutorial.pack->setup;
  const auto changes = [&] {
    const ProgressScope shown(setup.workers.steps, "writing files");
    return writeOutput(generated.folder, setup.id, generated.output, generated.mayOverwrite);
  }();
  reportSavedEdits(generated.folder, changes);
  if (generated.passed) {
    reportWritten(generated.folder, changes);
  } else if (generated.isPreview) {
    std::cout << fmt::format("{} is a preview; the files for apps were not updated\n",
                             (generated.folder / "site/index.html").string());
  } else {
    std::cout << fmt::format("{} shows the {}; nothing else was generated\n",
                             (generated.folder / "review/index.html").string(),
                             generated.checked->canBeReviewed() ? "texts" : "errors");
  }
}

} // namespace mangala
