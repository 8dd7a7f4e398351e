#include "base/unicode.h"
#include "output/xliff/snapshot.h"
#include "output/xliff/units.h"
#include "pack/migrate/renamed_keys.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = Arrival::Kind;

/// The pack as the units find it.
struct PackState {
  const Catalog* catalog = nullptr;
  std::map<TextId, Names> stale;
  Lock current;
  Lock recorded;
  bool mayOverwrite = false;
};

bool isMarkedDone(const XliffUnit& unit) {
  return unit.progress == XliffUnit::Progress::done;
}

/// The first of the unit's inline codes that is markup of the translator's tool, and no part of a
/// message. Empty if there is none.
std::string toolsOwnCode(const XliffUnit& unit, const std::string& source) {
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

std::set<std::string> placeholdersIn(const Message& message) {
  std::set<std::string> names;
  for (const Part* part : allParts(message)) {
    if (isPlaceholder(*part)) {
      names.insert(part->text);
    }
  }
  return names;
}

/// For a unit that has the words that the pack has.
Kind kindOfSameText(const PackState& pack, const XliffUnit& unit, const std::optional<Seal>& seal,
                    const Arrival& arrival) {
  const TextId id{arrival.key, pack.catalog->language};
  const bool isOutdated = arrival.olderSource || arrival.isOfOlderRules;
  const bool isChangedByTranslator = seal && seal->text != textSeal(arrival.text);
  const bool isDoubted = arrival.isUnfinished && !(seal && seal->isStale);
  const auto recorded = pack.recorded.entries.find(id);
  const auto current = pack.current.entries.find(id);
  // As after an import that was interrupted between the texts and the lock.
  if (current != pack.current.entries.end() &&
      (recorded == pack.recorded.entries.end() || isReworded(recorded->second, current->second)) &&
      (isOutdated || isChangedByTranslator || isDoubted)) {
    return Kind::unrecorded;
  }
  if (pack.stale.contains(id)) {
    const bool wasWorkedOn = isChangedByTranslator || (seal && seal->isStale);
    return wasWorkedOn && isMarkedDone(unit) && !isOutdated ? Kind::confirmed : Kind::nothingNew;
  }
  return isDoubted ? Kind::doubted : Kind::nothingNew;
}

/// For a unit that has other words than the pack's text. Absent if the unit may replace that text.
std::optional<Kind> reasonToKeep(const PackState& pack, const std::optional<Seal>& seal,
                                 const Arrival& arrival, const std::string& present) {
  if (present.empty() || (seal && seal->text == textSeal(present))) {
    return std::nullopt;
  }
  if (seal && seal->text == textSeal(arrival.text)) {
    return Kind::overtaken;
  }
  return pack.mayOverwrite ? std::nullopt : std::optional(seal ? Kind::contested : Kind::undated);
}

/// For a unit that brings no translation of its source. Absent if it does bring one.
std::optional<Kind> reasonToSkip(const XliffUnit& unit, const SourceText& source,
                                 const std::string& present) {
  if (trim(plainTyping(unit.target)).empty()) {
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

Arrival judge(const Tutorial& tutorial, const PackState& pack, const XliffUnit& unit) {
  const auto named = sourceText(tutorial, currentKey(unit.name));
  const auto source = named ? named : sourceText(tutorial, currentKey(unit.id));
  Arrival arrival{Kind::nothingNew,
                  source              ? source->key
                  : unit.name.empty() ? unit.id
                                      : unit.name,
                  unit.line, composed(unit.target)};
  const auto as = [&](Kind kind, std::string fault = "") {
    arrival.kind = kind;
    arrival.fault = std::move(fault);
    return arrival;
  };
  if (!source) {
    return as(unit.target.empty() ? Kind::nothingNew : Kind::unknown);
  }
  if (!unit.fault.empty()) {
    return as(Kind::bad, unit.fault);
  }
  const auto held = pack.catalog->texts.find(arrival.key);
  const std::string present =
      held != pack.catalog->texts.end() ? held->second.pattern.value_or("") : "";
  if (const auto kind = reasonToSkip(unit, *source, present)) {
    return as(*kind);
  }
  if (const std::string code = toolsOwnCode(unit, source->pattern); !code.empty()) {
    return as(Kind::bad, quote(code) + " is markup of the translator's tool; write the text or "
                                       "the placeholder that it stands for");
  }
  const auto madeFrom = parseMessage(composed(unit.source));
  if (!madeFrom || unit.source.empty()) {
    return as(Kind::bad,
              "its `<source>` is missing or damaged, so what it was made from is not known");
  }
  if (textSeal(patternOf(*madeFrom)) != textSeal(patternOf(source->message))) {
    arrival.olderSource = *madeFrom;
  }

  const auto seal = Seal::read(unit.extra);
  arrival.isOfOlderRules =
      seal && seal->grounds != groundsSeal(pack.current,
                                           {arrival.key, tutorial.pack->catalogs.front().language});
  arrival.isUnfinished = unit.progress == XliffUnit::Progress::unfinished;
  arrival.isReread = seal && seal->isStale && isMarkedDone(unit);
  if (textSeal(arrival.text) == textSeal(present)) {
    return as(kindOfSameText(pack, unit, seal, arrival));
  }
  if (const auto kind = reasonToKeep(pack, seal, arrival, present)) {
    return as(*kind);
  }
  const auto message = parseMessage(arrival.text);
  return message ? as(Kind::translated)
                 : as(Kind::bad, message.failure().message + "; " + message.failure().help);
}

} // namespace

std::vector<Arrival> arrivalsOf(const Tutorial& tutorial, const std::string& language,
                                const std::vector<XliffUnit>& units, bool mayOverwrite) {
  const PackState pack{&*std::ranges::find(tutorial.pack->catalogs, language, &Catalog::language),
                       staleTexts(tutorial), currentRecords(tutorial),
                       tutorial.lock.value_or(Lock()), mayOverwrite};
  std::vector<Arrival> arrivals;
  std::map<std::string, std::size_t> firsts;
  for (const XliffUnit& unit : units) {
    Arrival arrival = judge(tutorial, pack, unit);
    const std::size_t first = arrival.text.empty()
                                  ? arrivals.size()
                                  : firsts.emplace(arrival.key, arrivals.size()).first->second;
    if (first == arrivals.size()) {
      arrivals.push_back(std::move(arrival));
    } else if (arrivals[first].text != arrival.text) {
      arrivals.push_back({.kind = Kind::bad,
                          .key = arrival.key,
                          .line = arrival.line,
                          .fault = fmt::format("line {} translates it differently; keep one",
                                               arrivals[first].line)});
    }
  }
  return arrivals;
}

void markFaulty(const Catalog& catalog, const Diagnostics& findings,
                std::vector<Arrival>& arrivals) {
  for (Arrival& arrival : arrivals) {
    if (arrival.kind != Kind::translated) {
      continue;
    }
    const Text& text = catalog.texts.at(arrival.key);
    // It is no fault of the translator's that the source has other placeholders now.
    const bool followsItsSource =
        arrival.olderSource &&
        placeholdersIn(*arrival.olderSource) == placeholdersIn(*parseMessage(arrival.text));
    for (const Diagnostic& found : findings) {
      const bool isExcused =
          found.code.name == codes::staleText.name || found.code.isWaivable ||
          (followsItsSource && found.code.name == codes::placeholderMismatch.name);
      if (found.code.severity == Severity::error && !isExcused && arrival.kind != Kind::bad &&
          (text.key.contains(found.span) || text.value.contains(found.span))) {
        arrival.kind = Kind::bad;
        arrival.fault = found.message + "; " + found.help;
      }
    }
  }
}

Lock lockWith(const Tutorial& tutorial, const std::string& language,
              const std::vector<Arrival>& arrivals) {
  const Pack& pack = *tutorial.pack;
  Lock lock = tutorial.lock.value_or(Lock());
  const Lock current = currentRecords(tutorial);
  for (const Arrival& arrival : arrivals) {
    const TextId id{arrival.key, language};
    const bool isNew = arrival.kind == Kind::translated || arrival.kind == Kind::unrecorded ||
                       arrival.kind == Kind::doubted;
    if ((!isNew && arrival.kind != Kind::confirmed) || !current.entries.contains(id)) {
      continue;
    }
    TextRecord record = current.entries.at(id);
    // New punctuation cannot make a false sentence true, unless the translator says that it is
    // true.
    if (isNew && !arrival.isReread && lock.entries.contains(id) &&
        !isReworded(lock.entries.at(id), record) &&
        !staleReasons(tutorial, id.first, lock.entries.at(id), record).empty()) {
      continue;
    }
    if (arrival.isUnfinished || arrival.isOfOlderRules) {
      record.source = arrival.isUnfinished ? unfinishedMark : olderRulesMark;
      record.sourceWords.clear();
    } else if (arrival.olderSource) {
      record.source = pack.catalogs.front().language + ":" + messageDigest(*arrival.olderSource);
      record.sourceWords = wordsDigest(*arrival.olderSource);
    }
    lock.entries[id] = std::move(record);
  }
  return lock;
}

Lock lockDuringImport(const Tutorial& tutorial, const Lock& imported) {
  Lock lock = tutorial.lock.value_or(Lock());
  for (const auto& [id, current] : currentRecords(tutorial).entries) {
    const auto record = imported.entries.find(id);
    const auto old = lock.entries.find(id);
    if (record == imported.entries.end() ||
        (old != lock.entries.end() && old->second == record->second) ||
        staleReasons(tutorial, id.first, record->second, current).empty()) {
      continue;
    }
    if (old == lock.entries.end() ||
        staleReasons(tutorial, id.first, old->second, current).empty()) {
      lock.entries[id] = record->second;
    } else {
      // The record keeps `text` of the old text, and takes `words` of the new. Whichever the file
      // has then matches the record, so a plain `accept` leaves it stale.
      old->second.words = record->second.words;
    }
  }
  return lock;
}

} // namespace mangala
