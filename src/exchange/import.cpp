#include "exchange/seals.h"
#include "exchange/units.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = Arrival::Kind;

/// The pack as the units find it.
struct Shore {
  const Catalog* catalog = nullptr;
  std::map<TextId, Names> stale;
  Lock current;
  Lock recorded;
  bool mayOverwrite = false;
};

bool needsWork(const XliffUnit& unit) {
  return unit.isApproved != true && (unit.state == "new" || unit.state.starts_with("needs-"));
}

/// Someone who types into the file leaves the state that we wrote. Any other is a tool's own word.
bool isMarkedUnfinished(const XliffUnit& unit, const std::optional<Seal>& seal) {
  const bool isAsWritten =
      unit.state == (seal ? seal->state() : missingState) || unit.state == "new";
  return needsWork(unit) && (!isAsWritten || unit.isApproved == false);
}

bool isMarkedDone(const XliffUnit& unit) {
  return unit.isApproved == true ||
         std::ranges::count(split("translated final signed-off", " "), unit.state) > 0;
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
Kind kindOfSameText(const Shore& pack, const XliffUnit& unit, const std::optional<Seal>& seal,
                    const Arrival& arrival) {
  const TextId id{arrival.key, pack.catalog->language};
  const bool isOutdated = arrival.olderSource || arrival.isOfOlderRules;
  if (pack.stale.contains(id)) {
    const bool wasWorkedOn = seal && (seal->isStale || seal->text != textSeal(arrival.text));
    return wasWorkedOn && isMarkedDone(unit) && !isOutdated ? Kind::confirmed : Kind::nothingNew;
  }
  if (arrival.isUnfinished && !(seal && seal->isStale)) {
    return Kind::doubted;
  }
  return isOutdated && !pack.recorded.entries.contains(id) ? Kind::unrecorded : Kind::nothingNew;
}

Arrival judge(const Tutorial& tutorial, const Shore& pack, const XliffUnit& unit) {
  const auto source = sourceText(tutorial, sourceText(tutorial, unit.name) ? unit.name : unit.id);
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
  // Some tools fill an empty target with its source.
  if (unit.target.empty() || (unit.target == unit.source && needsWork(unit))) {
    return arrival;
  }
  const auto madeFrom = parseMessage(composed(unit.source));
  if (!madeFrom || unit.source.empty()) {
    return as(Kind::bad,
              "its `<source>` is missing or damaged, so what it was made from is not known");
  }
  if (textSeal(patternOf(*madeFrom)) != textSeal(patternOf(source->message))) {
    arrival.olderSource = *madeFrom;
  }

  const auto held = pack.catalog->texts.find(arrival.key);
  const std::string present =
      held != pack.catalog->texts.end() ? held->second.pattern.value_or("") : "";
  const auto seal = Seal::read(unit.extra);
  arrival.isOfOlderRules =
      seal && seal->grounds != groundsSeal(pack.current,
                                           {arrival.key, tutorial.pack->catalogs.front().language});
  arrival.isUnfinished = isMarkedUnfinished(unit, seal);
  if (textSeal(arrival.text) == textSeal(present)) {
    return as(kindOfSameText(pack, unit, seal, arrival));
  }
  const bool isUntouched = seal && seal->text == textSeal(arrival.text);
  if (seal && !present.empty() && seal->text != textSeal(present) &&
      (isUntouched || !pack.mayOverwrite)) {
    return as(isUntouched ? Kind::overtaken : Kind::contested);
  }
  arrival.isUnfinished = arrival.isUnfinished || (isUntouched && needsWork(unit));
  const auto message = parseMessage(arrival.text);
  return message ? as(Kind::translated)
                 : as(Kind::bad, message.failure().message + "; " + message.failure().help);
}

} // namespace

std::vector<Arrival> arrivalsOf(const Tutorial& tutorial, const std::string& language,
                                const std::vector<XliffUnit>& units, bool mayOverwrite) {
  const Shore pack{&*std::ranges::find(tutorial.pack->catalogs, language, &Catalog::language),
                   staleTexts(tutorial), currentRecords(tutorial, packFormat),
                   tutorial.pack->lock.value_or(Lock()), mayOverwrite};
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
          found.code.name == codes::staleText.name ||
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
  Lock lock = pack.lock.value_or(Lock{lockFormatFor(pack)});
  const Lock current = currentRecords(tutorial, lock.format);
  for (const Arrival& arrival : arrivals) {
    const TextId id{arrival.key, language};
    const bool isNew = arrival.kind == Kind::translated || arrival.kind == Kind::unrecorded ||
                       arrival.kind == Kind::doubted;
    if ((!isNew && arrival.kind != Kind::confirmed) || !current.entries.contains(id)) {
      continue;
    }
    TextRecord record = current.entries.at(id);
    // New punctuation cannot make a false sentence true.
    if (isNew && lock.entries.contains(id) &&
        !staleReasons(tutorial, id.first, lock.entries.at(id), record).empty()) {
      continue;
    }
    if (arrival.isUnfinished || arrival.isOfOlderRules) {
      record.source = arrival.isUnfinished ? unfinishedMark : olderRulesMark;
      record.sourceWords.clear();
    } else if (arrival.olderSource) {
      record.source = pack.catalogs.front().language + ":" + messageDigest(*arrival.olderSource);
      record.sourceWords = lock.format > 1 ? wordsDigest(*arrival.olderSource) : "";
    }
    lock.entries[id] = std::move(record);
  }
  return lock;
}

} // namespace mangala
