#include "text/sentences.h"
#include "tutorial/checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

std::string bare(const std::string& sentence) {
  return bareWords({Part{Part::Kind::text, sentence}});
}

std::optional<std::string> copiedSentence(const TextInUse& text) {
  const Names sources = sentencesOf(*text.source);
  for (const auto& sentence : sentencesOf(*text.message)) {
    if (std::ranges::count(sources, bare(sentence), bare) > 0) {
      return sentence;
    }
  }
  return std::nullopt;
}

/// Whatever else is wrong with the copies goes when they are translated, so once is enough.
void keepOneWarningOfEachCode(const TextsInUse& texts, Diagnostics& diagnostics) {
  std::set<std::string_view> seen;
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    return diagnostic.code.severity == Severity::warning &&
           diagnostic.span.source == texts.front().catalog->file.source &&
           std::ranges::any_of(texts,
                               [&](const TextInUse& text) {
                                 return text.text->value.contains(diagnostic.span) &&
                                        patternOf(*text.message) == patternOf(*text.source);
                               }) &&
           !seen.insert(diagnostic.code.name).second;
  });
}

} // namespace

void checkTranslations(const Tutorial& tutorial, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  const Catalog& catalog = *texts.front().catalog;
  const std::string& source = tutorial.pack->catalogs.front().language;
  // `en-GB` shares most of its sentences with `en`.
  if (standardLanguage(source) == standardLanguage(catalog.language) &&
      scriptOf(source) == scriptOf(catalog.language)) {
    return;
  }
  Diagnostics copies;
  std::size_t sentences = 0;
  for (const auto& text : texts) {
    if (text.source == text.message || sentencesOf(*text.source).empty()) {
      continue;
    }
    ++sentences;
    if (const auto sentence = copiedSentence(text)) {
      copies.push_back({codes::untranslatedText, text.text->value.narrowedTo(*sentence),
                        fmt::format("{} is the same as in `{}`", quote(*sentence), source),
                        fmt::format("translate it into `{}`", catalog.language)});
    }
  }
  if (copies.size() < 2 || 2 * copies.size() <= sentences) {
    std::ranges::move(copies, std::back_inserter(diagnostics));
    return;
  }
  if (tutorial.pack->setup.format > 1) {
    keepOneWarningOfEachCode(texts, diagnostics);
  }
  diagnostics.push_back(
      {codes::untranslatedText, catalog.file,
       fmt::format("{} of the {} texts with sentences are the same as in `{}`", copies.size(),
                   sentences, source),
       fmt::format("translate them, or take `{}` out of `languages` until they are",
                   catalog.language)});
}

} // namespace mangala
