#include "check/drift/records.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "cli/open_pack.h"
#include "cli/translation_commands.h"
#include "output/xliff/text_edits.h"
#include "output/xliff/units.h"
#include "pack/text/language.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

using ImportedUnits = std::vector<ImportedUnit>;

std::string languageOf(const Invocation& invocation, const std::vector<XliffFile>& files) {
  std::set<std::string> tags;
  for (const XliffFile& file : files) {
    if (!file.targetLanguage.empty()) {
      tags.insert(parseLanguage(file.targetLanguage).orRefuse());
    }
  }
  if (tags.size() > 1) {
    throw Refusal(Failure{"the file holds several languages: " + join({tags.begin(), tags.end()}),
                          "save one at a time"});
  }
  if (!invocation.has("--lang") && tags.empty()) {
    throw Refusal(Failure{"the file has no `target-language`", "name it with --lang"});
  }
  std::string tag = invocation.has("--lang") ? parseLanguage(invocation.text("--lang")).orRefuse()
                                             : *tags.begin();
  if (!tags.empty() && !areInterchangeable(*tags.begin(), tag)) {
    throw Refusal(Failure{fmt::format("the file is in `{}`, not `{}`", *tags.begin(), tag),
                          "if it is wrong in that, correct its `target-language`"});
  }
  return tag;
}

/// `--lang` may name a related language, such as `nb` for a Danish file, but not if the pack also
/// has Danish.
void refuseOtherLanguageOf(const Pack& pack, const std::vector<XliffFile>& files,
                           const std::string& language) {
  for (const XliffFile& file : files) {
    const auto tag = parseLanguage(file.targetLanguage);
    if (tag && standardLanguage(*tag) != standardLanguage(language) &&
        catalogFor(pack, *tag) != nullptr) {
      throw Refusal(Failure{fmt::format("the file is in `{}`, which the pack has too", *tag),
                            "leave out --lang"});
    }
  }
}

std::vector<XliffUnit> unitsFor(const Pack& pack, const std::vector<XliffFile>& files) {
  std::vector<XliffUnit> units;
  for (const XliffFile& file : files) {
    if (!file.product.empty() && file.product != pack.setup.id) {
      throw Refusal(Failure{fmt::format("the file is of the pack {}, and this is {}",
                                        quote(file.product), quote(pack.setup.id)),
                            "if the `id` has changed, correct the file's `product-name`"});
    }
    const std::string& source = pack.catalogs.front().language;
    if (const auto tag = parseLanguage(file.sourceLanguage);
        tag && !areInterchangeable(*tag, source)) {
      throw Refusal(
          Failure{fmt::format("the file is translated from `{}`, and the pack's source is `{}`",
                              *tag, source),
                  "export it again"});
    }
    units.insert(units.end(), file.units.begin(), file.units.end());
  }
  if (units.empty()) {
    throw Refusal(
        Failure{"the file has no `<trans-unit>`", "start from what `mangala export` prints"});
  }
  return units;
}

/// Prints the units that cannot be imported, and returns whether there were any.
bool showBad(const std::string& file, const ImportedUnits& imports) {
  const auto bad = std::ranges::count(imports, ImportedUnit::Kind::bad, &ImportedUnit::kind);
  for (const ImportedUnit& imported : imports) {
    if (imported.kind == ImportedUnit::Kind::bad) {
      std::cerr << printable(fmt::format("{}:{}: {}: {}", file, imported.line, quote(imported.key),
                                         imported.fault))
                << "\n";
    }
  }
  if (bad > 0) {
    std::cerr << fmt::format("Nothing was imported: mend {} in the file first.\n",
                             counted(bad, "translation"));
  }
  return bad > 0;
}

/// Checks that the edits changed exactly the intended texts. A YAML anchor or an unusual layout
/// could make an edit change more.
void requireOnlyTheseEdits(const TextEdits& edits, const Catalog& before, const Catalog& after) {
  std::map<std::string, std::optional<std::string>> wanted;
  for (const auto& [key, text] : before.texts) {
    wanted[key] = text.pattern;
  }
  for (const auto& [key, text] : edits) {
    wanted[key] = text;
  }
  for (const auto& [key, pattern] : wanted) {
    const bool isBorrowed =
        before.texts.contains(key) && before.texts.at(key).key.source != before.file.source;
    if (after.texts.contains(key) ? after.texts.at(key).pattern != pattern : !isBorrowed) {
      throw Refusal(
          Failure{fmt::format("{} of {} would not come out right, so nothing was imported",
                              quote(key), after.path),
                  "write that file as plain `Key: text` lines, with no `&` or `*` between texts"});
    }
  }
}

/// Saves the lock and, if it changes, the language's file. Two files cannot be replaced atomically,
/// so the order ensures that a run killed half way never leaves an outdated text recorded as
/// current.
void save(const Path& folder, const PackFiles& files, const Tutorial& tutorial, const Lock& lock,
          const std::optional<FileChange>& texts) {
  const std::string lockName(lockFileName);
  Lock saved = tutorial.lock.value_or(Lock());
  std::vector<FileChange> changes;
  const auto saveLock = [&](const Lock& next) {
    if (next != saved) {
      changes.emplace_back(lockName, lockText(saved = next));
    }
  };
  if (texts) {
    saveLock(lockDuringImport(tutorial, lock));
    changes.push_back(*texts);
  }
  saveLock(lock);
  changeFiles(folder, files.files, changes);
}

std::string whyLeftOut(const ImportedUnit& imported) {
  switch (imported.kind) {
  case ImportedUnit::Kind::unknown: return "is left out: the pack has no such text";
  case ImportedUnit::Kind::editedInPack:
    return "is left out: the pack's has been edited since the export";
  case ImportedUnit::Kind::editedInBoth:
    return "is left out: the pack's has changed too since the export; --overwrite takes the file's";
  case ImportedUnit::Kind::lacksSnapshot:
    return "is left out: the pack has another text, and without the unit's `extradata` it is not "
           "known which is newer; --overwrite takes the file's";
  case ImportedUnit::Kind::partial: return "is left out: one of its segments is not translated";
  default: return "";
  }
}

/// Does not count `outdated-lock`, because the import updates the lock.
auto warningsOnTexts(const CheckedPack& checked) {
  return std::ranges::count_if(checked.report.diagnostics, [](const Diagnostic& found) {
    return found.code.severity == Severity::warning && found.code.name != codes::outdatedLock.name;
  });
}

void summarise(const Tutorial& tutorial, const std::string& language, const std::string& path,
               const ImportedUnits& imports, const Lock& lock) {
  using Kind = ImportedUnit::Kind;
  const Lock& current = tutorial.currentRecords.value();
  for (const ImportedUnit& imported : imports) {
    const TextId id{imported.key, language};
    const Names stale =
        imported.kind != Kind::nothingNew && imported.kind != Kind::copied &&
                lock.entries.contains(id) && current.entries.contains(id)
            ? staleReasons(tutorial, id.first, lock.entries.at(id), current.entries.at(id))
            : Names();
    std::string note = whyLeftOut(imported);
    if (note.empty() && !stale.empty()) {
      note = "is stale: " + join(stale, "; ");
    }
    if (!note.empty()) {
      std::cout << printable(quote(imported.key) + " " + note) << "\n";
    }
  }
  if (const auto copies = std::ranges::count(imports, Kind::copied, &ImportedUnit::kind);
      copies > 0) {
    std::cout << fmt::format("Left out: {} whose target is a copy of the source. Where that is "
                             "meant, mark the unit as translated.\n",
                             counted(copies, "unit"));
  }
  std::cout << fmt::format(
      "{}: {} written, {} declared still true\n",
      printable(tutorial.pack->root == "." ? path : tutorial.pack->root + "/" + path),
      counted(std::ranges::count(imports, Kind::translated, &ImportedUnit::kind), "text"),
      std::ranges::count(imports, Kind::confirmed, &ImportedUnit::kind));
}

Exit runImport(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const std::string name = invocation.text("file");
  needIcuData(IcuData::encodings);
  const auto xliff = parseXliff(readFile(fromSystemPath(name), mostXliffBytes + 1));
  if (!xliff) {
    std::cerr << printable(
                     fmt::format("{}:{}; {}", name, xliff.failure().message, xliff.failure().help))
              << "\nNothing was imported.\n";
    return Exit::failed;
  }
  const std::string tag = languageOf(invocation, *xliff);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  const CheckedPack before = checkPack(files);
  if (showTranslationBlockers(before, tag)) {
    std::cerr << "Nothing was imported: mend these first.\n";
    return Exit::failed;
  }
  const Pack& pack = *before.tutorial.pack;
  const Catalog* catalog = translationInto(pack, tag);
  if (catalog == nullptr) {
    throw Refusal(Failure{"the pack has no language " + quote(tag),
                          howToAdd(tag) + ", or name one of its own with --lang"});
  }
  const std::string& language = catalog->language;
  refuseOtherLanguageOf(pack, *xliff, language);
  ImportedUnits imports = classifyUnits(before.tutorial, language, unitsFor(pack, *xliff),
                                        invocation.has("--overwrite"));
  TextEdits edits;
  for (const ImportedUnit& imported : imports) {
    if (imported.kind == ImportedUnit::Kind::translated) {
      edits.emplace_back(imported.key, imported.text);
    }
  }

  // Run every check on the new texts in memory, before anything is written.
  PackFiles edited = files;
  const std::string path = catalog->path.empty() ? "texts/" + language + ".yaml" : catalog->path;
  std::optional<CheckedPack> after;
  if (!edits.empty()) {
    auto& bytes =
        edited.files
            .emplace(path, "# yaml-language-server: $schema=../.schemas/texts.schema.json\n")
            .first->second;
    bytes = withTexts(bytes, *catalog, edits);
    after = checkPack(edited);
    const Catalog& written = *catalogFor(*after->tutorial.pack, language);
    requireOnlyTheseEdits(edits, *catalog, written);
    markFaulty(written, after->report.diagnostics, imports);
  }
  if (showBad(name, imports)) {
    return Exit::failed;
  }
  const Tutorial& tutorial = after ? after->tutorial : before.tutorial;
  const Lock lock = lockWith(tutorial, language, imports);
  save(folder, files, tutorial, lock,
       after ? std::optional(FileChange(path, edited.files.at(path))) : std::nullopt);
  summarise(tutorial, language, path, imports, lock);
  if (after && warningsOnTexts(*after) > warningsOnTexts(before)) {
    std::cout << fmt::format("`{}` shows what is left to look at.\n",
                             suggestedCheck(invocation, pack.root));
  }
  return Exit::ok;
}

} // namespace

Command importCommand() {
  return {"import",
          "Write the translations of an XLIFF file into the pack",
          {{"pack", Arity::required, "The pack's folder"},
           {"file", Arity::required, "XLIFF 1.2, as a translator's tool saved it"},
           {"--lang", Arity::optional, "The pack's name for the file's language, if that differs",
            "CODE"},
           {"--overwrite", Arity::flag,
            "Where the pack's text may be newer than the file's, take the file's"},
           runEngineParameter()},
          {"import my-game de.xlf"},
          runImport};
}

} // namespace mangala
