#include "tutorial/ignores.h"

#include "text/language.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Where the text, rule, puzzle or option of that name is written.
std::vector<Span> spansOf(const Pack& pack, const std::string& name) {
  std::vector<Span> spans;
  for (const auto& catalog : pack.catalogs) {
    if (const auto text = catalog.texts.find(name); text != catalog.texts.end()) {
      spans.insert(spans.end(), {text->second.key, text->second.value});
    }
  }
  const auto addThoseOf = [&](const auto& items) {
    for (const auto& item : items) {
      spans.insert(spans.end(), item.id == name ? 1 : 0, item.whole);
    }
  };
  addThoseOf(pack.course.rules);
  addThoseOf(pack.course.puzzles);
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

} // namespace

Diagnostics withoutIgnored(const Pack& pack, Diagnostics diagnostics) {
  // While there are errors, the checks that an entry is for may not have run.
  const bool isWhole = countOf(diagnostics, Severity::error) == 0;
  std::vector<bool> isIgnored(diagnostics.size());
  Diagnostics unused;
  for (const auto& [code, places, language] : pack.setup.ignores) {
    for (const auto& place : places.empty() ? Names{""} : places) {
      const auto spans = spansOf(pack, place);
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
      if (!isUsed && isWhole) {
        unused.push_back(
            {codes::unusedIgnore, code.span,
             fmt::format("there is no warning {}{} to silence", quote(code.value),
                         places.empty() ? "" : " in " + quote(place)),
             places.empty() || !spans.empty()
                 ? "remove it, or correct the code or the language"
                 : "`in` takes a text's key, the id of a rule or puzzle, or an option"});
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
