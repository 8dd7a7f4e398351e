#include "checks/checks.h"
#include "text/language.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Where the text, option, rule or puzzle of that name is written. The last two include their
/// texts.
std::vector<Span> spansOf(const Tutorial& tutorial, const std::string& name) {
  const Pack& pack = *tutorial.pack;
  Names keys{name};
  for (const auto& [key, slot] : tutorial.slots) {
    if ((slot.rule != nullptr && slot.rule->source->id == name) ||
        (slot.practised != nullptr && slot.practised->id == name) ||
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
      spans.insert(spans.end(), item.id == name ? 1 : 0, item.whole);
    }
  };
  addSpansOf(pack.course.rules);
  for (const Rule& rule : pack.course.rules) {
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
          fmt::format("there is no warning {}{} to silence", quote(code),
                      place.empty() ? "" : " in " + quote(place)),
          place.empty() || isKnownPlace
              ? "remove it, or check how the code and the language are spelt; errors cannot be "
                "silenced"
              : "`in` takes a text's key, the id of a rule, exercise or puzzle, or an option"};
}

} // namespace

Diagnostics withoutIgnored(const Tutorial& tutorial, Diagnostics diagnostics) {
  const Pack& pack = *tutorial.pack;
  // While there are errors, the checks that an entry is for may not have run.
  const bool isWhole = countOf(diagnostics, Severity::error) == 0;
  std::vector<bool> isIgnored(diagnostics.size());
  Diagnostics unused;
  for (const auto& [code, places, language] : pack.setup.ignores) {
    for (const auto& place : places.empty() ? Names{""} : places) {
      const auto spans = spansOf(tutorial, place);
      bool isUsed = false;
      for (std::size_t i = 0; i < diagnostics.size(); ++i) {
        const Diagnostic& found = diagnostics[i];
        if (found.code.name == code.value && found.code.severity != Severity::error &&
            isInLanguage(pack, found.span, language) &&
            (places.empty() ||
             std::ranges::any_of(spans, [&](auto& span) { return span.contains(found.span); }))) {
          isIgnored[i] = isUsed = true;
        }
      }
      // Only some commands look for missing words, and a draft's stale texts are not checked.
      if (!isUsed && isWhole && std::ranges::count(pack.setup.drafts, language) == 0 &&
          code.value != codes::missingWord.name) {
        unused.push_back(unusedIgnore(code.value, code.span, place, !spans.empty()));
      }
    }
  }
  Diagnostics kept = std::move(unused);
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    if (!isIgnored[i]) {
      kept.push_back(std::move(diagnostics[i]));
    }
  }
  return kept;
}

} // namespace mangala
