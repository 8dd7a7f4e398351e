#include "pack/pack.h"

#include "base/parallel.h"
#include "pack/external_engine.h"
#include "pack/migrate/migrate.h"
#include "pack/pack_file.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Reports only names that are close to those of a pack's files, because other YAML may share the
/// folder.
void reportMisnamedFiles(const PackFiles& files, Diagnostics& diagnostics) {
  for (const auto& [path, bytes] : files.files) {
    const auto stem = yamlStem(path);
    const auto nearest = nearestName(stem.value_or(""), {"game", "rules", "puzzles"});
    const auto meant = stem == "looks" || lowerCase(stem.value_or("")) == "look" ? "look" : nearest;
    if (meant && meant != stem) {
      diagnostics.push_back({codes::unusedFile, files.startOf(path), "this file is not read",
                             "did you mean `" + *meant + ".yaml`?"});
    }
  }
}

} // namespace

std::vector<const TaskUse*> Lesson::tasks() const {
  std::vector<const TaskUse*> all;
  for (std::size_t depth = 0; task && depth < std::max<std::size_t>(steps.size(), 1); ++depth) {
    all.push_back(&taskAt(depth));
  }
  return all;
}

Pack loadAllButTexts(const PackFiles& files, Diagnostics& diagnostics) {
  Pack pack;
  pack.root = files.root;
  pack.setup = loadSetup(files, diagnostics);
  if (std::ranges::any_of(diagnostics,
                          [](auto& d) { return d.code.name == codes::newerFormat.name; })) {
    return pack;
  }
  // The look needs only the engine, so read it while the course is read.
  Diagnostics ofLook;
  auto look = std::async(smallJob(files.workers.threads), [&] {
    return pack.setup.engine ? loadLook(files, pack.setup, ofLook, &pack.tracedLook) : Json();
  });
  pack.course = loadCourse(files, pack.setup, diagnostics);
  pack.areRulesValid = std::ranges::none_of(diagnostics, [&](const Diagnostic& diagnostic) {
    return diagnostic.code.severity == Severity::error &&
           yamlStem(diagnostic.span.source->name()) != files.pathOf("puzzles");
  });
  pack.look = std::make_shared<Json>(look.get());
  pack.isLookValid = countOf(ofLook, Severity::error) == 0;
  std::ranges::move(ofLook, std::back_inserter(diagnostics));
  reportMisnamedFiles(files, diagnostics);
  return pack;
}

void loadTexts(const PackFiles& files, Pack& pack, Diagnostics& diagnostics) {
  // A pack of a newer format has no look, and nothing more of it is read.
  if (pack.look) {
    pack.catalogs = loadCatalogs(files, pack.setup, diagnostics);
    borrowTexts(pack.setup, *pack.look, pack.catalogs);
  }
}

Pack loadPack(const PackFiles& files, Diagnostics& diagnostics) {
  Pack pack = loadAllButTexts(files, diagnostics);
  loadTexts(files, pack, diagnostics);
  return pack;
}

std::optional<Lock> loadLock(const PackFiles& files, Diagnostics& diagnostics) {
  const auto file = files.files.find(std::string(lockFileName));
  if (file == files.files.end()) {
    return std::nullopt;
  }
  Lock lock = parseLock(files.pathOf(file->first), file->second, diagnostics);
  renameOldKeys(lock);
  return lock;
}

std::optional<RulesLock> loadRulesLock(const PackFiles& files, Diagnostics& diagnostics) {
  const auto file = files.files.find(std::string(rulesLockFileName));
  return file == files.files.end()
             ? std::nullopt
             : parseRulesLock(files.pathOf(file->first), file->second, diagnostics);
}

std::string optionText(const Setup& setup, const std::string& name) {
  // Record no path, because renaming a file does not change the rules.
  if (setup.namesFile(name)) {
    return "file";
  }
  if (const NamedValue* option = findNamed(setup.options, name)) {
    return valueText(option->value);
  }
  return name == "clockSeconds" && setup.clockSeconds ? std::to_string(*setup.clockSeconds)
                                                      : "unset";
}

} // namespace mangala
