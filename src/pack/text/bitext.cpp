#include "pack/text/bitext.h"

#include <algorithm>
#include <cmath>
#include <set>

// The weights here were tuned on the catalogues that `ci/false-alarms --learn` reads.
namespace mangala {
namespace {

using Side = const Message* TextPair::*;

std::vector<Passage> passagesOf(const std::vector<TextPair>& pairs, Side side) {
  std::vector<Passage> passages;
  passages.reserve(pairs.size());
  for (const auto& pair : pairs) {
    passages.push_back(passageOf(plainTextOf(*(pair.*side))));
  }
  return passages;
}

std::vector<Names> placeholderNamesOf(const std::vector<TextPair>& pairs, Side side) {
  std::vector<Names> lists;
  for (const auto& pair : pairs) {
    const auto names = placeholdersIn(*(pair.*side));
    lists.emplace_back(names.begin(), names.end());
  }
  return lists;
}

/// Compares total lengths, because the totals stay right even if rows are shifted.
double lengthRatioOf(const std::vector<Passage>& sources,
                     const std::vector<Passage>& translations) {
  const auto total = [](const std::vector<Passage>& passages) {
    // Both totals start at 200, so that a handful of texts cannot pull the ratio far from 1.
    double sum = 200;
    for (const auto& passage : passages) {
      sum += std::min(passage.length, 200.0);
    }
    return sum;
  };
  return total(translations) / total(sources);
}

std::ptrdiff_t countStops(const std::vector<Passage>& passages) {
  return std::ranges::count(passages, Passage::Ending::stop, &Passage::ending);
}

/// Translations of short texts vary more in length, and a few of any length are very free. So
/// this is the log of a bell curve with heavy tails, which is wider for a short text.
double lengthFit(double relativeLength, double length) {
  const double spread = std::sqrt(0.02 + 0.5 / (length + 4));
  const double distance = std::abs(std::log(relativeLength)) / spread;
  return std::max(-6.0, 1.5 - 3 * std::log(1 + distance * distance / 5));
}

double endingFit(Passage::Ending source, Passage::Ending translation) {
  if (source == translation) {
    return source == Passage::Ending::question ? 2 : 0.5;
  }
  return -3;
}

double sentenceFit(const Passage& source, const Passage& translation) {
  if (source.sentences == translation.sentences) {
    return source.sentences > 1 ? 1 : 0;
  }
  return -1.5;
}

} // namespace

Bitext::Bitext(std::vector<TextPair> pairs)
    : pairs_(std::move(pairs)), sources_(passagesOf(pairs_, &TextPair::source)),
      translations_(passagesOf(pairs_, &TextPair::translation)),
      sourcePlaceholders_(placeholderNamesOf(pairs_, &TextPair::source)),
      placeholders_(placeholderNamesOf(pairs_, &TextPair::translation)),
      forward_(sources_, translations_), backward_(translations_, sources_),
      lengthRatio_(lengthRatioOf(sources_, translations_)),
      marksEndings_(2 * countStops(translations_) + 2 >= countStops(sources_) &&
                    2 * countStops(sources_) + 2 >= countStops(translations_)) {}

double Bitext::relativeLength(const Passage& source, const Passage& translation) const {
  // A letter more or less means little in a text of one word.
  constexpr double slack = 4;
  return (translation.length / lengthRatio_ + slack) / (source.length + slack);
}

double Bitext::wordFit(const Passage& source, const Passage& translation, std::size_t row,
                       std::size_t sourceRow) const {
  // Scaled down, because the two directions overlap, and a sentence's words are not independent.
  return 0.45 * (forward_.support(source, translation, row, sourceRow) +
                 backward_.support(translation, source, row, sourceRow));
}

double Bitext::fit(std::size_t row, std::size_t sourceRow) const {
  const Passage& from = sources_[sourceRow];
  const Passage& to = translations_[row];
  double odds =
      lengthFit(relativeLength(from, to), from.length) + wordFit(from, to, row, sourceRow);
  if (marksEndings_) {
    odds += endingFit(from.ending, to.ending) + sentenceFit(from, to);
  }
  if (sourcePlaceholders_[sourceRow] != placeholders_[row]) {
    return odds - 4;
  }
  return odds + (placeholders_[row].empty() ? 0 : 1.5);
}

} // namespace mangala
