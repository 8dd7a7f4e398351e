#include "check/drift/records.h"
#include "cli/disk/user_files.h"
#include "cli/lock_commands.h"
#include "cli/open_pack.h"
#include "cli/translation_commands.h"
#include "output/xliff/text_edits.h"
#include "output/xliff/units.h"
#include "pack/text/kindred.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

using Arrivals = std::vector<Arrival>;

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
  if (!tags.empty() && !areKindred(*tags.begin(), tag)) {
    throw Refusal(Failure{fmt::format("the file is in `{}`, not `{}`", *tags.begin(), tag),
                          "if it is wrong in that, correct its `target-language`"});
  }
  return tag;
}

/// `--lang nb` takes a file in Danish, but not in a pack that has Danish as well.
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
    if (const auto tag = parseLanguage(file.sourceLanguage); tag && !areKindred(*tag, source)) {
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

/// Says whether there are any.
bool showBad(const std::string& file, const Arrivals& arrivals) {
  const auto bad = std::ranges::count(arrivals, Arrival::Kind::bad, &Arrival::kind);
  for (const Arrival& arrival : arrivals) {
    if (arrival.kind == Arrival::Kind::bad) {
      std::cerr << printable(fmt::format("{}:{}: {}: {}", file, arrival.line, quote(arrival.key),
                                         arrival.fault))
                << "\n";
    }
  }
  if (bad > 0) {
    std::cerr << fmt::format("Nothing was imported: mend {} in the file first.\n",
                             counted(bad, "translation"));
  }
  return bad > 0;
}

/// An anchor, or a layout that we did not foresee, may make an edit do more than it should.
void requireExactly(const TextEdits& edits, const Catalog& before, const Catalog& after) {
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

/// `texts` is the language's file, if it changes. No two files can be replaced in one step, so the
/// order is such that a run which is killed half way leaves no outdated text counted as current.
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

std::string whyLeftOut(const Arrival& arrival) {
  switch (arrival.kind) {
  case Arrival::Kind::unknown: return "is left out: the pack has no such text";
  case Arrival::Kind::overtaken: return "is left out: the pack's has been edited since the export";
  case Arrival::Kind::contested:
    return "is left out: the pack's has changed too since the export; --overwrite takes the file's";
  case Arrival::Kind::undated:
    return "is left out: the pack has another text, and without the unit's `extradata` it is not "
           "known which is newer; --overwrite takes the file's";
  case Arrival::Kind::partial: return "is left out: one of its segments is not translated";
  default: return "";
  }
}

/// The lock is left out, since the import itself brings it up to date.
auto warningsOnTexts(const CheckedPack& checked) {
  return std::ranges::count_if(checked.report.diagnostics, [](const Diagnostic& found) {
    return found.code.severity == Severity::warning && found.code.name != codes::outdatedLock.name;
  });
}

void summarise(const Tutorial& tutorial, const std::string& language, const std::string& path,
               const Arrivals& arrivals, const Lock& lock) {
  using Kind = Arrival::Kind;
  const Lock current = currentRecords(tutorial);
  for (const Arrival& arrival : arrivals) {
    const TextId id{arrival.key, language};
    const Names stale =
        arrival.kind != Kind::nothingNew && arrival.kind != Kind::copied &&
                lock.entries.contains(id) && current.entries.contains(id)
            ? staleReasons(tutorial, id.first, lock.entries.at(id), current.entries.at(id))
            : Names();
    std::string remark = whyLeftOut(arrival);
    if (remark.empty() && !stale.empty()) {
      remark = "is stale: " + join(stale, "; ");
    }
    if (!remark.empty()) {
      std::cout << printable(quote(arrival.key) + " " + remark) << "\n";
    }
  }
  if (const auto copies = std::ranges::count(arrivals, Kind::copied, &Arrival::kind); copies > 0) {
    std::cout << fmt::format("Left out: {} whose target is a copy of the source. Where that is "
                             "meant, mark the unit as translated.\n",
                             counted(copies, "unit"));
  }
  std::cout << fmt::format(
      "{}: {} written, {} declared still true\n",
      printable(tutorial.pack->root == "." ? path : tutorial.pack->root + "/" + path),
      counted(std::ranges::count(arrivals, Kind::translated, &Arrival::kind), "text"),
      std::ranges::count(arrivals, Kind::confirmed, &Arrival::kind));
}

Exit runImport(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const std::string name = invocation.text("file");
  needIcuData(IcuData::encodings);
  const auto xliff = parseXliff(readFile(typedPath(name), mostXliffBytes + 1));
  if (!xliff) {
    std::cerr << printable(
                     fmt::format("{}:{}; {}", name, xliff.failure().message, xliff.failure().help))
              << "\nNothing was imported.\n";
    return Exit::wrong;
  }
  const std::string tag = languageOf(invocation, *xliff);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  const CheckedPack before = checkPack(files);
  if (showTranslatorsObstacles(before, tag)) {
    std::cerr << "Nothing was imported: mend these first.\n";
    return Exit::wrong;
  }
  const Pack& pack = *before.tutorial.pack;
  const Catalog* catalog = translationInto(pack, tag);
  if (catalog == nullptr) {
    throw Refusal(Failure{"the pack has no language " + quote(tag),
                          howToAdd(tag) + ", or name one of its own with --lang"});
  }
  const std::string& language = catalog->language;
  refuseOtherLanguageOf(pack, *xliff, language);
  Arrivals arrivals =
      arrivalsOf(before.tutorial, language, unitsFor(pack, *xliff), invocation.has("--overwrite"));
  TextEdits edits;
  for (const Arrival& arrival : arrivals) {
    if (arrival.kind == Arrival::Kind::translated) {
      edits.emplace_back(arrival.key, arrival.text);
    }
  }

  // The new texts are checked in memory, by all that `check` has.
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
    requireExactly(edits, *catalog, written);
    markFaulty(written, after->report.diagnostics, arrivals);
  }
  if (showBad(name, arrivals)) {
    return Exit::wrong;
  }
  const Tutorial& tutorial = after ? after->tutorial : before.tutorial;
  const Lock lock = lockWith(tutorial, language, arrivals);
  save(folder, files, tutorial, lock,
       after ? std::optional(FileChange(path, edited.files.at(path))) : std::nullopt);
  summarise(tutorial, language, path, arrivals, lock);
  if (after && warningsOnTexts(*after) > warningsOnTexts(before)) {
    std::cout << fmt::format("`mangala check {}` shows what is left to look at.\n",
                             shellWord(printable(pack.root)));
  }
  return Exit::fine;
}

} // namespace

Command importCommand() {
  return {"import",
          "Write the translations of an XLIFF file into the pack",
          {{"pack", Parameter::Kind::required, "The pack's folder"},
           {"file", Parameter::Kind::required, "XLIFF 1.2, as a translator's tool saved it"},
           {"--lang", Parameter::Kind::optional,
            "The pack's name for the file's language, if that differs", "CODE"},
           {"--overwrite", Parameter::Kind::flag,
            "Where the pack's text may be newer than the file's, take the file's"},
           runEngineParameter()},
          {"import my-game de.xlf"},
          runImport};
}

} // namespace mangala
