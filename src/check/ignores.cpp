#include "base/report/diagnostic_index.h"
#include "base/report/report.h"
#include "check/checks.h"
#include "pack/text/language.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

enum class Silences { warnings, errors, both };

/// What a name under `in` stands for: a text, an option, a rule, an exercise or a puzzle. A rule or
/// a lesson includes its texts.
struct Place {
  std::vector<Span> forWarnings;
  /// An error can be silenced for only one lesson at a time, so that the next false lesson is still
  /// reported. So these leave out a rule's practice exercises.
  std::vector<Span> forErrors;

  void add(const Span& span, Silences what) {
    if (what != Silences::errors) {
      forWarnings.push_back(span);
    }
    if (what != Silences::warnings) {
      forErrors.push_back(span);
    }
  }
};

/// The places that the entries of `ignore` name.
std::map<std::string, Place> ignoredPlaces(const Tutorial& tutorial) {
  const Pack& pack = *tutorial.pack;
  std::map<std::string, Place> places;
  for (const Ignore& ignore : pack.setup.ignores) {
    for (const std::string& name : ignore.places) {
      places[name];
    }
  }
  const auto add = [&](const std::string& name, const Span& span, Silences what = Silences::both) {
    if (const auto place = places.find(name); place != places.end()) {
      place->second.add(span, what);
    }
  };
  const auto addText = [&](const std::string& name, const std::string& key,
                           Silences what = Silences::both) {
    if (!places.contains(name)) {
      return;
    }
    for (const Catalog& catalog : pack.catalogs) {
      if (const auto text = catalog.texts.find(key); text != catalog.texts.end()) {
        add(name, text->second.key, what);
        add(name, text->second.value, what);
      }
    }
  };
  for (const auto& [name, place] : places) {
    addText(name, name);
  }
  for (const auto& [key, slot] : tutorial.slots) {
    if (slot.rule != nullptr) {
      addText(slot.rule->source->id, key);
    }
    if (slot.practised != nullptr) {
      addText(slot.practised->id, key, Silences::warnings);
    }
    if (slot.lesson != nullptr) {
      addText(slot.lesson->source->id, key);
    }
  }
  for (const Rule& rule : pack.course.rules) {
    add(rule.id, rule.fullSpan, Silences::warnings);
    if (rule.lesson) {
      add(rule.id, rule.lesson->fullSpan, Silences::errors);
    }
    for (const Lesson& exercise : rule.practice) {
      add(exercise.id, exercise.fullSpan);
    }
  }
  for (const Lesson& puzzle : pack.course.puzzles) {
    add(puzzle.id, puzzle.fullSpan);
  }
  for (const auto& [option, span] : pack.setup.spans) {
    add(option, span);
  }
  return places;
}

bool isInLanguage(const Pack& pack, const Span& span, const std::string& language) {
  return language.empty() || std::ranges::any_of(pack.catalogs, [&](const Catalog& catalog) {
           return catalog.file.source == span.source &&
                  (catalog.language == language || catalog.language == baseLanguage(language));
         });
}

/// `place` is empty for an entry that covers the whole pack.
Diagnostic unusedIgnore(const std::string& code, const Span& span, const std::string& place,
                        bool isKnownPlace) {
  return {codes::unusedIgnore, span,
          fmt::format("there is no {}{} to silence", quote(code),
                      place.empty() ? "" : " in " + quote(place)),
          place.empty() || isKnownPlace
              ? "remove it, or check how the code and the language are spelt"
              : "`in` takes a text's key, the id of a rule, exercise or puzzle, or an option"};
}

/// The findings of one code that may be silenced.
struct Silenceable {
  DiagnosticIndex findings;
  bool isError = false;
};

/// The indices of the findings that an entry silences in one of its places. `place` is null for an
/// entry that covers the whole pack.
std::vector<std::size_t> silencedBy(const Pack& pack, const Silenceable& code, const Place* place,
                                    const std::string& language) {
  std::vector<std::size_t> silenced;
  const auto addWithin = [&](const std::vector<Span>& spans) {
    for (const Span& span : spans) {
      if (isInLanguage(pack, span, language)) {
        std::ranges::copy(code.findings.within(span), std::back_inserter(silenced));
      }
    }
  };
  if (place != nullptr) {
    addWithin(code.isError ? place->forErrors : place->forWarnings);
  } else if (!code.isError) {
    addWithin(code.findings.files());
  }
  return silenced;
}

struct Filtered {
  /// The findings that no entry of `ignore` names.
  Diagnostics kept;
  /// A warning for each entry that silences nothing.
  Diagnostics unused;
};

Filtered applyIgnores(const Tutorial& tutorial, Diagnostics diagnostics) {
  const Pack& pack = *tutorial.pack;
  if (pack.setup.ignores.empty()) {
    return {std::move(diagnostics), {}};
  }
  std::map<std::string_view, Silenceable> byCode;
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    if (const Code& code = diagnostics[i].code; code.canBeSilenced()) {
      byCode[code.name].findings.add(diagnostics, i);
      byCode[code.name].isError = code.isSilenceableError;
    }
  }
  const auto places = ignoredPlaces(tutorial);
  std::vector<bool> isIgnored(diagnostics.size());
  // By code, place and language, so that a repeated entry costs nothing.
  std::map<std::array<std::string, 3>, bool> isUsed;
  Filtered filtered;
  for (const auto& [code, names, language] : pack.setup.ignores) {
    for (const auto& name : names.empty() ? Names{""} : names) {
      const Place* place = name.empty() ? nullptr : &places.at(name);
      const auto [used, isNew] = isUsed.try_emplace({code.value, name, language}, false);
      if (isNew) {
        for (const std::size_t i : silencedBy(pack, byCode[code.value], place, language)) {
          isIgnored[i] = true;
          used->second = true;
        }
      }
      // Never call an entry for `missing-word` unused, because only some commands look for those.
      // The same goes for an unfinished language, whose stale texts are not checked.
      if (!used->second && std::ranges::count(pack.setup.unfinishedLanguages, language) == 0 &&
          code.value != codes::missingWord.name) {
        const bool isKnown = place != nullptr && !place->forWarnings.empty();
        filtered.unused.push_back(unusedIgnore(code.value, code.span, name, isKnown));
      }
    }
  }
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    if (!isIgnored[i]) {
      filtered.kept.push_back(std::move(diagnostics[i]));
    }
  }
  return filtered;
}

} // namespace

Diagnostics withoutIgnored(const Tutorial& tutorial, Diagnostics diagnostics) {
  auto [kept, unused] = applyIgnores(tutorial, std::move(diagnostics));
  // Report unused entries only if there are no errors, because an error can stop other checks from
  // running.
  if (!hasErrors(tutorial, kept)) {
    std::ranges::move(unused, std::back_inserter(kept));
  }
  return std::move(kept);
}

bool hasErrors(const Tutorial& tutorial, const Diagnostics& diagnostics) {
  Diagnostics silenceable;
  for (const Diagnostic& found : diagnostics) {
    if (!found.code.canBeSilenced()) {
      return true;
    }
    if (found.code.isSilenceableError) {
      silenceable.push_back(found);
    }
  }
  return !silenceable.empty() && !withoutSilenced(applyIgnores(tutorial, silenceable).kept).empty();
}

std::string howToSilence(const Code& code, const std::string& name) {
  return fmt::format("if it is meant, add `{{ code: {}, in: {} }}` to `ignore` in game.yaml",
                     code.name, name);
}

} // namespace mangala
