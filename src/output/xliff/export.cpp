#include "check/tutorial/placeholders.h"
#include "output/xliff/snapshot.h"
#include "output/xliff/units.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::string describePlaceholder(const Tutorial& tutorial, const std::string& key,
                                const std::string& name, const Numbers& numbers) {
  if (const Arguments fixed = fixedArguments(tutorial, key); fixed.contains(name)) {
    const double* number = std::get_if<double>(&fixed.at(name));
    return "now " +
           (number != nullptr ? numbers.format(*number) : std::get<std::string>(fixed.at(name)));
  }
  const auto slot = tutorial.slots.find(key);
  const Placeholder* live =
      slot != tutorial.slots.end() ? findNamed(slot->second.runtime, name) : nullptr;
  if (live == nullptr) {
    return "filled in by the app";
  }
  return live->isNumber          ? "a number, filled in during play"
         : live->choices.empty() ? "a text, filled in during play"
                                 : "one of " + join(live->choices);
}

std::string noteOn(const Tutorial& tutorial, const SourceText& text, const Numbers& ofSource,
                   const Numbers& ofTarget) {
  Names lines;
  if (const auto slot = tutorial.slots.find(text.key);
      slot != tutorial.slots.end() && !slot->second.neededBy.empty()) {
    lines.push_back("For " + slot->second.neededBy + ".");
  }
  std::set<std::string> seen;
  std::set<Counting> countings;
  for (const Part* part : allParts(text.message)) {
    if (isPlaceholder(*part) && seen.insert(part->text).second) {
      const Field* fact =
          tutorial.slots.contains(text.key) && !tutorial.slots.at(text.key).isScreenWord
              ? factBehind(tutorial.game(), part->text)
              : nullptr;
      const bool hasMeaning = fact != nullptr && !fact->meaning.empty();
      lines.push_back(fmt::format("{{{}}}: {}.{}", part->text,
                                  describePlaceholder(tutorial, text.key, part->text, ofSource),
                                  hasMeaning ? " " + std::string(fact->meaning) + "." : ""));
    }
    if (part->counts()) {
      countings.insert(part->counting());
    }
  }
  for (const Counting counting : countings) {
    lines.push_back(fmt::format("Your language's {} forms: {}.",
                                counting == Counting::cardinal ? "plural" : "ordinal",
                                join(ofTarget.pluralCategories(counting))));
  }
  lines.push_back("As filled in: " + asFilledIn(tutorial, text.key, text.message, ofSource));
  return join(lines, "\n");
}

} // namespace

XliffFile exportedFile(const Tutorial& tutorial, const std::string& language) {
  const Pack& pack = *tutorial.pack;
  const auto catalog = std::ranges::find(pack.catalogs, language, &Catalog::language);
  const auto& stale = tutorial.lockDifferences.stale;
  const Lock& current = tutorial.currentRecords.value();
  XliffFile file{pack.setup.id, pack.catalogs.front().language, language};
  const Numbers ofSource(file.sourceLanguage);
  const Numbers ofTarget(language);
  for (const SourceText& text : textsToTranslate(tutorial, {language})) {
    XliffUnit& unit =
        file.units.emplace_back(XliffUnit{.id = text.key,
                                          .source = text.pattern,
                                          .note = noteOn(tutorial, text, ofSource, ofTarget)});
    if (catalog != pack.catalogs.end() && catalog->texts.contains(text.key)) {
      unit.target = catalog->texts.at(text.key).pattern.value_or("");
    }
    const Snapshot snapshot{textHash(unit.target),
                            contextHash(current, {text.key, file.sourceLanguage}),
                            stale.contains({text.key, language})};
    unit.state = snapshot.state();
    unit.extra = snapshot.written();
    if (const TextId id{text.key, language}; snapshot.isStale) {
      unit.note += "\nThe translation may no longer be true: " + join(stale.at(id), "; ") + ".";
    }
    if (const TextId id{text.key, file.sourceLanguage}; stale.contains(id)) {
      unit.note += "\nThe source may no longer be true: " + join(stale.at(id), "; ") + ".";
    }
  }
  return file;
}

} // namespace mangala
