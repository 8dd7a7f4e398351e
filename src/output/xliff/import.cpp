#include "base/report/diagnostic_index.h"
#include "base/unicode.h"
#include "output/xliff/snapshot.h"
#include "output/xliff/units.h"
#include "pack/migrate/migrate.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = ImportedUnit::Kind;

/// The state of the pack before the import.
struct PackState {
  const Catalog* catalog = nullptr;
  const std::map<TextId, Names>* stale = nullptr;
  const Lock* current = nullptr;
  Lock recorded;
  bool mayOverwrite = false;
  /// The contexts that a file from an earlier release has hashes of.
  Lock asOldReleasesRecord;
};

bool isMarkedDone(const XliffUnit& unit) {
  return unit.progress == XliffUnit::Progress::done;
}

/// Returns the first inline code that is a translation tool's markup and not message syntax, or "".
std::string toolMarkupIn(const XliffUnit& unit, const std::string& source) {
  const auto found = std::ranges::find_if(unit.codes, [&](const std::string& code) {
    const bool isSyntax = code.find_first_of("{}#") != std::string::npos &&
                          code.find_first_of("<\\") == std::string::npos;
    return !isSyntax && withPlainSpaces(source).find(withPlainSpaces(code)) == std::string::npos;
  });
  if (found != unit.codes.end()) {
    return *found;
  }
  // Machine translation may hand XLIFF's own tags back as text.
  for (const char* tag : {"</g>", "</ph>", "</mrk>", "<g id", "<x id", "<ph id", "<bpt id"}) {
    if (unit.target.find(tag) != std::string::npos && source.find(tag) == std::string::npos) {
      return tag;
    }
  }
  return "";
}

/// Classifies a unit whose translation equals the pack's text.
Kind kindOfSameText(const PackState& pack, const XliffUnit& unit,
                    const std::optional<Snapshot>& snapshot, const ImportedUnit& imported) {
  const TextId id{imported.key, pack.catalog->language};
  const bool isOutdated = imported.olderSource || imported.isOfOlderRules;
  const bool isChangedByTranslator = snapshot && snapshot->text != textHash(imported.text);
  const bool isDoubted = imported.isUnfinished && !(snapshot && snapshot->isStale);
  const auto recorded = pack.recorded.entries.find(id);
  const auto current = pack.current->entries.find(id);
  // This happens after an import that was interrupted between saving the texts and the lock.
  if (current != pack.current->entries.end() &&
      (recorded == pack.recorded.entries.end() || isReworded(recorded->second, current->second)) &&
      (isOutdated || isChangedByTranslator || isDoubted)) {
    return Kind::unrecorded;
  }
  if (pack.stale->contains(id)) {
    const bool wasWorkedOn = isChangedByTranslator || (snapshot && snapshot->isStale);
    return wasWorkedOn && isMarkedDone(unit) && !isOutdated ? Kind::confirmed : Kind::nothingNew;
  }
  return isDoubted ? Kind::markedUnfinished : Kind::nothingNew;
}

/// Returns why the pack's text must be kept, or nothing if the unit may replace it.
std::optional<Kind> reasonToKeep(const PackState& pack, const std::optional<Snapshot>& snapshot,
                                 const ImportedUnit& imported, const std::string& present) {
  if (present.empty() || (snapshot && snapshot->text == textHash(present))) {
    return std::nullopt;
  }
  if (snapshot && snapshot->text == textHash(imported.text)) {
    return Kind::editedInPack;
  }
  return pack.mayOverwrite ? std::nullopt
                           : std::optional(snapshot ? Kind::editedInBoth : Kind::lacksSnapshot);
}

/// Returns why the unit has no usable translation, or nothing if it has one.
std::optional<Kind> reasonToSkip(const XliffUnit& unit, const SourceText& source,
                                 const std::string& present) {
  if (trim(withAsciiForms(unit.target)).empty()) {
    return Kind::nothingNew;
  }
  if (unit.lacksSegment) {
    return Kind::partial;
  }
  // Some tools fill an empty target with its source.
  const std::string target = withPlainSpaces(composed(unit.target));
  const bool isCopy =
      target == withPlainSpaces(composed(unit.source)) || target == withPlainSpaces(source.pattern);
  if (isCopy && !isMarkedDone(unit)) {
    return target == withPlainSpaces(present) ? Kind::nothingNew : Kind::copied;
  }
  return std::nullopt;
}

ImportedUnit classifyUnit(const Tutorial& tutorial, const PackState& pack, const XliffUnit& unit) {
  const auto named = sourceText(tutorial, currentKey(unit.name));
  const auto source = named ? named : sourceText(tutorial, currentKey(unit.id));
  ImportedUnit imported{Kind::nothingNew,
                        source              ? source->key
                        : unit.name.empty() ? unit.id
                                            : unit.name,
                        unit.line, composed(unit.target)};
  const auto as = [&](Kind kind, std::string fault = "") {
    imported.kind = kind;
    imported.fault = std::move(fault);
    return imported;
  };
  if (!source) {
    return as(unit.target.empty() ? Kind::nothingNew : Kind::unknown);
  }
  if (!unit.fault.empty()) {
    return as(Kind::bad, unit.fault);
  }
  const auto held = pack.catalog->texts.find(imported.key);
  const std::string present =
      held != pack.catalog->texts.end() ? held->second.pattern.value_or("") : "";
  if (const auto kind = reasonToSkip(unit, *source, present)) {
    return as(*kind);
  }
  if (const std::string code = toolMarkupIn(unit, source->pattern); !code.empty()) {
    return as(Kind::bad, quote(code) + " is markup of the translator's tool; write the text or "
                                       "the placeholder that it stands for");
  }
  const auto madeFrom = parseMessage(composed(unit.source));
  if (!madeFrom || unit.source.empty()) {
    return as(Kind::bad,
              "its `<source>` is missing or damaged, so what it was made from is not known");
  }
  if (textHash(patternOf(*madeFrom)) != textHash(patternOf(source->message))) {
    imported.olderSource = *madeFrom;
  }

  const auto snapshot = Snapshot::read(unit.extra);
  const TextId ofSource{imported.key, tutorial.pack->catalogs.front().language};
  imported.isOfOlderRules = snapshot && snapshot->context != contextHash(*pack.current, ofSource) &&
                            snapshot->context != contextHash(pack.asOldReleasesRecord, ofSource);
  imported.isUnfinished = unit.progress == XliffUnit::Progress::unfinished;
  imported.isReread = snapshot && snapshot->isStale && isMarkedDone(unit);
  if (textHash(imported.text) == textHash(present)) {
    return as(kindOfSameText(pack, unit, snapshot, imported));
  }
  if (const auto kind = reasonToKeep(pack, snapshot, imported, present)) {
    return as(*kind);
  }
  const auto message = parseMessage(imported.text);
  return message ? as(Kind::translated)
                 : as(Kind::bad, message.failure().message + "; " + message.failure().help);
}

} // namespace

std::vector<ImportedUnit> classifyUnits(const Tutorial& tutorial, const std::string& language,
                                        const std::vector<XliffUnit>& units, bool mayOverwrite) {
  const PackState pack{&*std::ranges::find(tutorial.pack->catalogs, language, &Catalog::language),
                       &tutorial.lockDifferences.stale,
                       &tutorial.currentRecords.value(),
                       tutorial.lock.value_or(Lock()),
                       mayOverwrite,
                       recordTexts(tutorial, oldRecordOf)};
  std::vector<ImportedUnit> imports;
  std::map<std::string, std::size_t> firsts;
  for (const XliffUnit& unit : units) {
    ImportedUnit imported = classifyUnit(tutorial, pack, unit);
    const std::size_t first = imported.text.empty()
                                  ? imports.size()
                                  : firsts.emplace(imported.key, imports.size()).first->second;
    if (first == imports.size()) {
      imports.push_back(std::move(imported));
    } else if (imports[first].text != imported.text) {
      imports.push_back({.kind = Kind::bad,
                         .key = imported.key,
                         .line = imported.line,
                         .fault = fmt::format("line {} translates it differently; keep one",
                                              imports[first].line)});
    }
  }
  return imports;
}

void markFaulty(const Catalog& catalog, const Diagnostics& findings,
                std::vector<ImportedUnit>& imports) {
  DiagnosticIndex errors;
  for (std::size_t i = 0; i < findings.size(); ++i) {
    if (const Code& code = findings[i].code; code.severity == Severity::error &&
                                             code.name != codes::staleText.name &&
                                             !code.isSilenceableError) {
      errors.add(findings, i);
    }
  }
  for (ImportedUnit& imported : imports) {
    if (imported.kind != Kind::translated) {
      continue;
    }
    const Text& text = catalog.texts.at(imported.key);
    // Do not blame the translator if the source's placeholders have changed since the export.
    const bool followsItsSource =
        imported.olderSource &&
        placeholdersIn(*imported.olderSource) == placeholdersIn(*parseMessage(imported.text));
    auto inText = errors.within(text.key);
    std::ranges::copy(errors.within(text.value), std::back_inserter(inText));
    std::ranges::sort(inText);
    for (const std::size_t i : inText) {
      const Diagnostic& found = findings[i];
      if (!followsItsSource || found.code.name != codes::placeholderMismatch.name) {
        imported.kind = Kind::bad;
        imported.fault = found.message + "; " + found.help;
        break;
      }
    }
  }
}

Lock lockWith(const Tutorial& tutorial, const std::string& language,
              const std::vector<ImportedUnit>& imports) {
  const Pack& pack = *tutorial.pack;
  Lock lock = tutorial.lock.value_or(Lock());
  const Lock& current = tutorial.currentRecords.value();
  for (const ImportedUnit& imported : imports) {
    const TextId id{imported.key, language};
    const bool isNew = imported.kind == Kind::translated || imported.kind == Kind::unrecorded ||
                       imported.kind == Kind::markedUnfinished;
    if ((!isNew && imported.kind != Kind::confirmed) || !current.entries.contains(id)) {
      continue;
    }
    TextRecord record = current.entries.at(id);
    // A stale text stays stale if only its punctuation changed, unless the translator confirmed it.
    if (isNew && !imported.isReread && tutorial.lockDifferences.stale.contains(id) &&
        !isReworded(lock.entries.at(id), record)) {
      continue;
    }
    if (imported.olderSource) {
      record.sourceText = sourceTextOf(*imported.olderSource);
    }
    if (imported.isUnfinished || imported.isOfOlderRules) {
      record.source = imported.isUnfinished ? unfinishedMark : olderRulesMark;
      record.sourceWords.clear();
    } else if (imported.olderSource) {
      record.source = pack.catalogs.front().language + ":" + messageHash(*imported.olderSource);
      record.sourceWords = wordsHash(*imported.olderSource);
    }
    lock.entries[id] = std::move(record);
  }
  return lock;
}

Lock lockDuringImport(const Tutorial& tutorial, const Lock& imported) {
  Lock lock = tutorial.lock.value_or(Lock());
  for (const auto& [id, current] : tutorial.currentRecords.value().entries) {
    const auto record = imported.entries.find(id);
    const auto old = lock.entries.find(id);
    if (record == imported.entries.end() ||
        (old != lock.entries.end() && old->second == record->second) ||
        staleReasons(tutorial, id.first, record->second, current).empty()) {
      continue;
    }
    if (!tutorial.lockDifferences.stale.contains(id)) {
      lock.entries[id] = record->second;
    } else {
      // Keep the old text's `text` hash, and take the new text's `words` hash. The record then
      // matches either text, so a plain `accept` leaves the text stale.
      old->second.words = record->second.words;
    }
  }
  return lock;
}

} // namespace mangala
