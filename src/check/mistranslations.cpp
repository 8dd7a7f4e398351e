#include "pack/text/mistranslations.h"

#include "check/checks.h"
#include "pack/text/scripts.h"

#include <algorithm>
#include <fmt/format.h>

// Finds mistakes in a translation that can be seen without knowing its language.
namespace mangala {
namespace {

using OrderedTexts = std::vector<const TextInUse*>;

/// The translated texts, in the order of the source file, which is also the order of an export.
/// Built-in words come last.
OrderedTexts inSourceOrder(const Tutorial& tutorial, const TextsInUse& texts) {
  const auto& sources = tutorial.source.catalog->texts;
  OrderedTexts ordered;
  for (const auto& text : texts) {
    if (text.source != text.message) {
      ordered.push_back(&text);
    }
  }
  std::ranges::sort(ordered, {}, [&](const TextInUse* text) {
    const auto source = sources.find(text->key);
    const bool isBuiltIn = source == sources.end();
    return std::tuple(isBuiltIn, (isBuiltIn ? *text->text : source->second).key.offset,
                      std::string_view(text->key));
  });
  return ordered;
}

Diagnostic diagnosticOf(const Mistranslation& fault, const OrderedTexts& texts) {
  const TextInUse& text = *texts[fault.text];
  const Span& span = text.text->value;
  const std::string other = fault.other ? quote(texts[*fault.other]->key) : "";
  const std::string help = "translate this key's own source text: " + patternOf(*text.source);
  switch (fault.kind) {
  case Mistranslation::Kind::foreignText:
  case Mistranslation::Kind::mixedWord: return diagnose(codes::wrongScript, span, fault.failure);
  case Mistranslation::Kind::shared:
    return {codes::sharedTranslation, span,
            fmt::format("this is also the translation of {}, whose source says something else: {}",
                        other, quote(patternOf(*texts[fault.other.value_or(0)]->source))),
            help};
  case Mistranslation::Kind::droppedSentence:
    return diagnose(codes::droppedSentence, span, fault.failure);
  case Mistranslation::Kind::misplaced: break;
  }
  return {codes::misplacedTranslation, span,
          fault.other ? fmt::format("this looks like the translation of {}, and not of {}", other,
                                    quote(text.key))
                      : "this looks like the translation of another key, since it is so unlike its "
                        "source in length",
          help};
}

/// The source language has nothing to be compared with, but its words can still mix alphabets.
void checkMixedWords(const TextsInUse& texts, Diagnostics& diagnostics) {
  const ScriptCheck scripts(texts.front().catalog->language, {});
  for (const auto& text : texts) {
    if (const auto mixed = scripts.mixedWord(*text.message)) {
      diagnostics.push_back(diagnose(codes::wrongScript, text.text->value, *mixed));
    }
  }
}

} // namespace

void checkMistranslations(const Tutorial& tutorial, const TextsInUse& texts,
                          Diagnostics& diagnostics) {
  const Catalog& catalog = *texts.front().catalog;
  if (&catalog == tutorial.source.catalog) {
    checkMixedWords(texts, diagnostics);
    return;
  }
  const OrderedTexts ordered = inSourceOrder(tutorial, texts);
  std::vector<TextPair> pairs;
  for (const TextInUse* text : ordered) {
    pairs.push_back({text->source, text->message});
  }
  auto faults = findMistranslations(pairs, catalog.language);
  const auto isForeign = [](const Mistranslation& fault) {
    return fault.kind == Mistranslation::Kind::foreignText;
  };
  // If most of the file is in another script, report that once.
  if (const auto foreign = std::ranges::count_if(faults, isForeign);
      foreign > 1 && 2 * foreign > std::ssize(pairs)) {
    diagnostics.push_back(
        {codes::wrongScript, catalog.file,
         fmt::format("{} of the {} texts are not in the script of `{}`", foreign, pairs.size(),
                     catalog.language),
         "correct the language's code; if the script is meant, name it, as in `ru-Latn`"});
    std::erase_if(faults, isForeign);
  }
  for (const auto& fault : faults) {
    diagnostics.push_back(diagnosticOf(fault, ordered));
  }
}

} // namespace mangala
