#include "base/report/report.h"
#include "check/checks.h"
#include "pack/text/language.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// The spans of the text, option, rule or puzzle with this name. A rule or a puzzle includes its
/// texts. A rule includes its practice exercises only if `withPractice` is set.
std::vector<Span> spansOf(const Tutorial& tutorial, const std::string& name, bool withPractice) {
  const Pack& pack = *tutorial.pack;
  Names keys{name};
  for (const auto& [key, slot] : tutorial.slots) {
    if ((slot.rule != nullptr && slot.rule->source->id == name) ||
        (withPractice && slot.practised != nullptr && slot.practised->id == name) ||
        (slot.lesson != nullptr && slot.lesson->source->id == name)) {
      keys.push_back(key);
    }
  }
  std::vector<Span> spans;
  for (const auto& catalog : pack.catalogs) {
    for (const auto& key : keys) {
      if (const auto text = catalog.texts.find(key); text != catalog.texts.end()) {
        spans.insert(spans.end(), {text->second.key, text->second.value});
      }
    }
  }
  const auto addSpansOf = [&](const auto& items) {
    for (const auto& item : items) {
      spans.insert(spans.end(), item.id == name ? 1 : 0, item.fullSpan);
    }
  };
  for (const Rule& rule : pack.course.rules) {
    if (rule.id == name && (withPractice || rule.lesson)) {
      spans.push_back(withPractice ? rule.fullSpan : rule.lesson->fullSpan);
    }
    addSpansOf(rule.practice);
  }
  addSpansOf(pack.course.puzzles);
  if (const auto option = pack.setup.spans.find(name); option != pack.setup.spans.end()) {
    spans.push_back(option->second);
  }
  return spans;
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

/// The indices of the findings that an entry silences in one of its places. `place` is empty for an
/// entry that covers the whole pack.
std::vector<std::size_t> silencedBy(const Tutorial& tutorial, const std::string& code,
                                    const std::string& place, const std::string& language,
                                    const Diagnostics& diagnostics) {
  std::optional<std::vector<Span>> spans;
  std::vector<std::size_t> silenced;
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    const Diagnostic& found = diagnostics[i];
    if (found.code.name != code || !found.code.canBeSilenced() ||
        !isInLanguage(*tutorial.pack, found.span, language)) {
      continue;
    }
    // An error can be silenced for only one lesson at a time, so that the next false lesson is
    // still reported.
    const bool mayCoverSeveral = !found.code.isSilenceableError;
    if (!spans) {
      spans = spansOf(tutorial, place, mayCoverSeveral);
    }
    if ((place.empty() && mayCoverSeveral) ||
        std::ranges::any_of(*spans, [&](auto& span) { return span.contains(found.span); })) {
      silenced.push_back(i);
    }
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
  std::vector<bool> isIgnored(diagnostics.size());
  Filtered filtered;
  for (const auto& [code, places, language] : pack.setup.ignores) {
    for (const auto& place : places.empty() ? Names{""} : places) {
      const auto silenced = silencedBy(tutorial, code.value, place, language, diagnostics);
      std::ranges::for_each(silenced, [&](std::size_t i) { isIgnored[i] = true; });
      // Never call an entry for `missing-word` unused, because only some commands look for those.
      // The same goes for an unfinished language, whose stale texts are not checked.
      if (silenced.empty() && std::ranges::count(pack.setup.unfinishedLanguages, language) == 0 &&
          code.value != codes::missingWord.name) {
        filtered.unused.push_back(
            unusedIgnore(code.value, code.span, place, !spansOf(tutorial, place, true).empty()));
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
