#include "base/report/diagnostic_index.h"
#include "check/checks.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

std::string bare(const std::string& sentence) {
  return bareWords({Part{Part::Kind::text, sentence}});
}

/// The first sentence that equals a source sentence. A prefix such as `[TR]`, which some tools add,
/// is ignored.
std::optional<std::string> copiedSentence(const Message& message, Names sources) {
  std::ranges::transform(sources, sources.begin(), bare);
  std::ranges::sort(sources);
  for (const auto& sentence : sentencesOf(message)) {
    const auto unmarked = sentence.starts_with('[') ? sentence.find(']') + 1 : 0;
    if (std::ranges::binary_search(sources, bare(sentence.substr(unmarked)))) {
      return sentence;
    }
  }
  return std::nullopt;
}

/// Whether the text is a filler that a person or a spreadsheet left in place of a sentence.
bool isStub(const TextInUse& text) {
  const std::string pattern = patternOf(*text.message);
  const auto words = wordsIn(pattern);
  return isOneOf(pattern, "TODO TBD FIXME XXX #REF! #N/A #NAME? null undefined") ||
         pattern.starts_with("TODO:") || (words.empty() && !sentencesOf(*text.source).empty());
}

struct Copies {
  /// The number of texts that have a sentence in the other language.
  std::size_t texts = 0;
  Diagnostics found;

  bool areMost() const { return found.size() > 1 && 2 * found.size() > texts; }
};

Copies copiesOf(const Wording& other, const TextsInUse& texts) {
  const std::string& from = other.catalog->language;
  const std::string& to = texts.front().catalog->language;
  Copies copies;
  // Skip variants of one language, because `en-GB` shares most of its sentences with `en`.
  if (standardLanguage(from) == standardLanguage(to) && scriptOf(from) == scriptOf(to)) {
    return copies;
  }
  for (const auto& text : texts) {
    const auto source = other.messages.find(text.key);
    const Names sources = source != other.messages.end() ? sentencesOf(source->second) : Names();
    copies.texts += sources.empty() ? 0 : 1;
    if (const auto sentence =
            sources.empty() ? std::nullopt : copiedSentence(*text.message, sources)) {
      copies.found.push_back({codes::untranslatedText, text.text->value.narrowedTo(*sentence),
                              fmt::format("{} is the same as in `{}`", quote(*sentence), from),
                              fmt::format("translate it into `{}`", to)});
    }
  }
  return copies;
}

bool repeatsMost(const Wording& wording, const Wording& other) {
  std::vector<std::uint64_t> same;
  std::ranges::set_intersection(wording.hashes, other.hashes, std::back_inserter(same));
  return 2 * same.size() > wording.hashes.size();
}

/// An earlier translation of which this language is mostly a copy, or null.
const Wording* copiedTranslation(const Tutorial& tutorial, const TextsInUse& texts) {
  const Wording& wording =
      *std::ranges::find(tutorial.wordings, texts.front().catalog, &Wording::catalog);
  for (const auto& other : tutorial.wordings) {
    if (&other == &wording) {
      break;
    }
    if (&other != tutorial.wordings.data() && repeatsMost(wording, other) &&
        copiesOf(other, texts).areMost()) {
      return &other;
    }
  }
  return nullptr;
}

/// For each placeholder whose value is printed, the plural offsets that are subtracted from it.
std::map<std::string, std::set<double>> printedNumbers(const Message& message) {
  std::map<std::string, std::set<double>> printed;
  for (const Part* part : allParts(message)) {
    if (std::ranges::any_of(part->branches, showsCount) ||
        (isPlaceholder(*part) && part->branches.empty())) {
      printed[part->text].insert(part->offset);
    }
  }
  return printed;
}

/// Keeps one warning of each code among the untranslated copies, because translating them will
/// remove the rest.
void keepOneWarningOfEachCode(const TextsInUse& texts, Diagnostics& diagnostics) {
  DiagnosticIndex warnings;
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    if (diagnostics[i].code.severity == Severity::warning &&
        diagnostics[i].span.source == texts.front().catalog->file.source) {
      warnings.add(diagnostics, i);
    }
  }
  std::vector<bool> isInCopy(diagnostics.size());
  for (const TextInUse& text : texts) {
    const auto inText = warnings.within(text.text->value);
    if (!inText.empty() && patternOf(*text.message) == patternOf(*text.source)) {
      std::ranges::for_each(inText, [&](std::size_t i) { isInCopy[i] = true; });
    }
  }
  std::set<std::string_view> seen;
  Diagnostics kept;
  for (std::size_t i = 0; i < diagnostics.size(); ++i) {
    if (!isInCopy[i] || seen.insert(diagnostics[i].code.name).second) {
      kept.push_back(std::move(diagnostics[i]));
    }
  }
  diagnostics = std::move(kept);
}

} // namespace

void checkShownNumbers(const Tutorial& /*tutorial*/, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    auto printed = printedNumbers(*text.message);
    for (const auto& [name, offsets] : printedNumbers(*text.source)) {
      // If the placeholder or its branch is missing altogether, another check reports that.
      if (!std::ranges::includes(printed[name], offsets) && usesPlaceholder(*text.message, name) &&
          text.droppedBranches().empty()) {
        diagnostics.push_back(
            {codes::changedNumber, text.placeOf(name),
             fmt::format(printed[name].empty()
                             ? fmt::runtime("the source prints `{}`, and this text does not")
                             : fmt::runtime("the source prints `{}` with another `offset`"),
                         name),
             "follow the source text: " + patternOf(*text.source)});
      }
    }
  }
}

void checkTranslations(const Tutorial& tutorial, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  const Catalog& catalog = *texts.front().catalog;
  for (const auto& text : texts) {
    if (isStub(text)) {
      diagnostics.push_back({codes::untranslatedText, text.text->value,
                             quote(patternOf(*text.message)) + " is a stub", "write the text"});
    }
  }
  const Wording* from = &tutorial.source;
  Copies copies = copiesOf(*from, texts);
  if (!copies.areMost()) {
    std::ranges::move(copies.found, std::back_inserter(diagnostics));
    // Related languages can share sentences, so a copy of another translation is reported only if
    // it is most of the file.
    from = copiedTranslation(tutorial, texts);
    if (from == nullptr) {
      return;
    }
    copies = copiesOf(*from, texts);
  }
  keepOneWarningOfEachCode(texts, diagnostics);
  diagnostics.push_back(
      {codes::untranslatedText, catalog.file,
       fmt::format("{} of the {} texts with sentences are the same as in `{}`", copies.found.size(),
                   copies.texts, from->catalog->language),
       fmt::format("translate them, or take `{}` out of `languages` until they are",
                   catalog.language)});
}

} // namespace mangala
