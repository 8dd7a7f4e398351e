#include "pack/text/omissions.h"

#include "base/unicode.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace mangala {
namespace {

// These bounds keep the work on one text small.
constexpr std::size_t mostReadings = 16;
constexpr std::size_t mostSentences = 12;

/// A shorter "sentence" is an abbreviation, or the number of a list item.
constexpr double shortestDropped = 5;
constexpr double weightOfLength = 8;

/// Thresholds for reporting: the translation's fullness must be below `relativeLength`, and
/// removing a sentence from the source must improve the fit by more than `odds`.
struct Bar {
  double relativeLength;
  double odds;
};
constexpr Bar usualBar{0.92, 0.5};
/// Stricter, for a translation with an extra comma or similar mark, which may join two sentences.
constexpr Bar barIfJoined{0.68, 2.5};

bool hasBranch(const Message& message, const std::string& placeholder, const std::string& name) {
  return std::ranges::any_of(allParts(message), [&](const Part* part) {
    return part->text == placeholder && findNamed(part->branches, name) != nullptr;
  });
}

/// Adds a set of choices that reaches each branch that both messages have.
void addReadings(const Message& source, const Message& translation, const BranchChoices& path,
                 std::vector<BranchChoices>& readings) {
  for (const auto& part : source) {
    for (const auto& branch : part.branches) {
      if (readings.size() >= mostReadings || !hasBranch(translation, part.text, branch.name)) {
        continue;
      }
      BranchChoices choices = path;
      if (branch.name != "other") {
        choices[part.text] = branch.name;
        readings.push_back(choices);
      }
      addReadings(branch.message, translation, choices, readings);
    }
  }
}

/// Whether the translation fits the source's text better once one of its sentences is taken out.
bool lacksSentence(const Bitext& bitext, std::size_t row, const std::u32string& text,
                   const Passage& translation) {
  const auto sentences = splitSentences(text);
  if (std::ssize(sentences) <= translation.sentences || sentences.size() > mostSentences) {
    return false;
  }
  const Passage whole = passageOf(text);
  const double relativeLength = bitext.relativeLength(whole, translation);
  const double wholeFit = bitext.wordFit(whole, translation, row, row);
  return std::ranges::any_of(sentences, [&](std::u32string_view sentence) {
    const auto start = static_cast<std::size_t>(sentence.data() - text.data());
    const Passage rest = passageOf(std::u32string(text).erase(start, sentence.size()));
    const Bar& bar = translation.clauseMarks > rest.clauseMarks ? barIfJoined : usualBar;
    const double nearerInLength = std::abs(std::log(relativeLength)) -
                                  std::abs(std::log(bitext.relativeLength(rest, translation)));
    const double nearerInWords = bitext.wordFit(rest, translation, row, row) - wholeFit;
    return std::min(rest.length, whole.length - rest.length) >= shortestDropped &&
           relativeLength < bar.relativeLength &&
           weightOfLength * nearerInLength + nearerInWords > bar.odds;
  });
}

} // namespace

std::optional<Failure> droppedSentence(const Bitext& bitext, std::size_t row) {
  const auto& [source, translation] = bitext.pair(row);
  std::vector<BranchChoices> readings(1);
  addReadings(*source, *translation, {}, readings);
  for (const auto& choices : readings) {
    const std::u32string text = plainTextOf(*source, choices);
    const Passage read =
        choices.empty() ? bitext.translation(row) : passageOf(plainTextOf(*translation, choices));
    if (lacksSentence(bitext, row, text, read)) {
      return Failure{fmt::format("this translation seems to lack a sentence: it has {} for the "
                                 "source's {}, and is too short to have merged them",
                                 read.sentences, splitSentences(text).size()),
                     "translate all of this: " +
                         replaceAll(toUtf8(text), toUtf8({&placeholderMark, 1}), "{…}")};
    }
  }
  return std::nullopt;
}

} // namespace mangala
