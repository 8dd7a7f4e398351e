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

/// A tool may put a mark such as `[TR]` before what it copies.
std::optional<std::string> copiedSentence(const Message& message, Names sources) {
  std::ranges::transform(sources, sources.begin(), bare);
  for (const auto& sentence : sentencesOf(message)) {
    const auto unmarked = sentence.starts_with('[') ? sentence.find(']') + 1 : 0;
    if (std::ranges::count(sources, bare(sentence.substr(unmarked))) > 0) {
      return sentence;
    }
  }
  return std::nullopt;
}

/// What people and spreadsheets leave where a sentence is still to come.
bool isStub(const TextInUse& text) {
  const std::string pattern = patternOf(*text.message);
  const auto words = wordsIn(pattern);
  return std::ranges::count(split("TODO TBD FIXME XXX #REF! #N/A #NAME? null undefined", " "),
                            pattern) > 0 ||
         pattern.starts_with("TODO:") || (words.empty() && !sentencesOf(*text.source).empty());
}

struct Copies {
  /// Of the texts that have sentences in the other language.
  std::size_t texts = 0;
  Diagnostics found;

  bool areMost() const { return found.size() > 1 && 2 * found.size() > texts; }
};

Copies copiesOf(const Wording& other, const TextsInUse& texts) {
  const std::string& from = other.catalog->language;
  const std::string& to = texts.front().catalog->language;
  Copies copies;
  // `en-GB` shares most of its sentences with `en`.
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
  std::ranges::set_intersection(wording.digests, other.digests, std::back_inserter(same));
  return 2 * same.size() > wording.digests.size();
}

/// An earlier translation that this one mostly repeats, text for text; null if there is none.
const Wording* twinOf(const Tutorial& tutorial, const TextsInUse& texts) {
  const Wording& own =
      *std::ranges::find(tutorial.wordings, texts.front().catalog, &Wording::catalog);
  for (const auto& other : tutorial.wordings) {
    if (&other == &own) {
      break;
    }
    if (&other != tutorial.wordings.data() && repeatsMost(own, other) &&
        copiesOf(other, texts).areMost()) {
      return &other;
    }
  }
  return nullptr;
}

/// For each placeholder that is printed, the offsets that are taken from it.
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

void checkShownNumbers(const Tutorial& /*tutorial*/, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  for (const auto& text : texts) {
    auto printed = printedNumbers(*text.message);
    for (const auto& [name, offsets] : printedNumbers(*text.source)) {
      // A placeholder or a branch that is gone altogether is a fault of its own.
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
    // Kindred languages share sentences, so of another translation only a copied file counts.
    from = twinOf(tutorial, texts);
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
