#include "pack/text/misplaced.h"

#include "pack/text/sentences.h"

#include <algorithm>
#include <array>

// The thresholds here are in the units of `Bitext::fit`, and were tuned with it.
namespace mangala {
namespace {

using RowMap = std::map<std::size_t, std::size_t>;

/// A row that fits its own source this well is not compared with other sources, and other fits are
/// capped here. A good translation is not wrong just because a similar source fits even better.
constexpr double sureFit = 6;
/// Only rows that fit worse than this are compared with distant rows.
constexpr double doubtfulFit = 2;

/// The gain in fit that each hypothesis needs. One that is likelier to arise by chance needs more.
constexpr double gainOfNearSwap = 3.5;
constexpr double gainOfNearSlip = 5.5;
constexpr double gainOfFarSlip = 7.5;
constexpr double gainOfFarSwap = 8;
/// A row counts as misplaced only if it fits the other source better by at least this much.
constexpr double gainOfEachRow = 0.6;

constexpr std::array slipDistances{1, -1, 2, -2, 3, -3};

std::optional<std::size_t> rowAt(const Bitext& bitext, std::size_t row, int distance) {
  const std::size_t other = row + static_cast<std::size_t>(distance);
  return other < bitext.size() ? std::optional(other) : std::nullopt;
}

/// How much better a translation fits another source than its own.
class Gains {
public:
  explicit Gains(const Bitext& bitext) : bitext_(&bitext) {
    for (std::size_t row = 0; row < bitext.size(); ++row) {
      fitInPlace_.push_back(bitext.fit(row, row));
    }
  }

  double fitInPlace(std::size_t row) const { return fitInPlace_[row]; }

  double of(std::size_t row, std::size_t sourceRow) const {
    if (fitInPlace_[row] > sureFit) {
      return -fitInPlace_[row];
    }
    return std::min(bitext_->fit(row, sourceRow), sureFit) - fitInPlace_[row];
  }

private:
  const Bitext* bitext_;
  std::vector<double> fitInPlace_;
};

/// A guess at how some rows were misplaced: it maps each row to the source that it translates.
struct Hypothesis {
  double gain = 0;
  RowMap sources;
};

/// Adds each run of rows that together fit the sources at this distance far better than their own.
void addSlips(const Bitext& bitext, const Gains& gains, int distance,
              std::vector<Hypothesis>& hypotheses) {
  const double enough = std::abs(distance) == 1 ? gainOfNearSlip : gainOfFarSlip;
  std::size_t start = 0;
  std::size_t end = 0;
  double sum = 0;
  double peak = 0;
  for (std::size_t row = 0; row <= bitext.size(); ++row) {
    const auto other = row < bitext.size() ? rowAt(bitext, row, distance) : std::nullopt;
    sum = other ? sum + gains.of(row, *other) - gainOfEachRow : 0;
    if (sum > peak) {
      peak = sum;
      end = row + 1;
    }
    if (sum > 0 && sum > peak - enough) {
      continue;
    }
    if (peak > enough) {
      Hypothesis& slip = hypotheses.emplace_back(Hypothesis{peak, {}});
      for (std::size_t slipped = start; slipped < end; ++slipped) {
        slip.sources.emplace(slipped, slipped + static_cast<std::size_t>(distance));
      }
    }
    start = row + 1;
    sum = peak = 0;
  }
}

/// Returns the rows that fit worst. Their number is limited, because every pair is compared.
std::vector<std::size_t> worstRows(const Bitext& bitext, const Gains& gains) {
  constexpr std::size_t most = 32;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < bitext.size(); ++row) {
    if (gains.fitInPlace(row) < doubtfulFit) {
      rows.push_back(row);
    }
  }
  const auto kept = std::min(rows.size(), most);
  std::ranges::partial_sort(rows, rows.begin() + static_cast<std::ptrdiff_t>(kept), {},
                            [&](std::size_t row) { return std::pair(gains.fitInPlace(row), row); });
  rows.resize(kept);
  return rows;
}

void addSwaps(const Bitext& bitext, const Gains& gains, std::vector<Hypothesis>& hypotheses) {
  const auto consider = [&](std::size_t a, std::size_t b, double enough) {
    const double first = gains.of(a, b);
    const double second = first > gainOfEachRow ? gains.of(b, a) : 0;
    if (second > gainOfEachRow && first + second > enough) {
      hypotheses.push_back({first + second, {{a, b}, {b, a}}});
    }
  };
  for (std::size_t row = 0; row + 1 < bitext.size(); ++row) {
    consider(row, row + 1, gainOfNearSwap);
  }
  const auto worst = worstRows(bitext, gains);
  for (std::size_t i = 0; i < worst.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      consider(worst[i], worst[j], gainOfFarSwap);
    }
  }
}

/// Counts the stems of `passage` that `other` lacks. Ignores articles, which most languages drop.
std::size_t stemsOnlyIn(const Passage& passage, const Passage& other) {
  static const Passage articles = passageOf(U"a an the");
  return static_cast<std::size_t>(std::ranges::count_if(passage.stems, [&](std::uint32_t stem) {
    return !std::ranges::binary_search(other.stems, stem) &&
           !std::ranges::binary_search(articles.stems, stem);
  }));
}

/// Whether two rows' sources differ in meaning. Two labels may well be synonyms, as "Quit" and
/// "Exit" are. Two sentences seldom are.
bool sourcesDifferInMeaning(const Bitext& bitext, std::size_t row, std::size_t owner) {
  const Passage& a = bitext.source(row);
  const Passage& b = bitext.source(owner);
  const std::size_t differing = stemsOnlyIn(a, b) + stemsOnlyIn(b, a);
  if (differing == 0 ||
      bareWords(*bitext.pair(row).source) == bareWords(*bitext.pair(owner).source)) {
    return false;
  }
  const auto isSentence = [](const Passage& passage) {
    const bool isEnded =
        passage.ending == Passage::Ending::stop || passage.ending == Passage::Ending::question;
    return passage.stems.size() >= (isEnded ? 2U : 5U);
  };
  const auto fitTo = [&](const Passage& source) {
    return bitext.wordFit(source, bitext.translation(row), row, owner);
  };
  const std::size_t stems = stemsOnlyIn(a, {}) + stemsOnlyIn(b, {});
  const bool hasSentence = isSentence(a) || isSentence(b);
  const bool wordsTell = fitTo(b) - fitTo(a) > 2.5;
  // A large pack often says one thing in two ways, so for distant rows all three signs must agree.
  constexpr std::size_t nearRows = 200;
  if (std::max(row, owner) - std::min(row, owner) > nearRows) {
    return hasSentence && wordsTell && 2 * differing > stems;
  }
  return hasSentence || wordsTell || (differing == stems && stems >= 3);
}

} // namespace

RowMap misplacedRows(const Bitext& bitext) {
  const Gains gains(bitext);
  std::vector<Hypothesis> hypotheses;
  for (const int distance : slipDistances) {
    addSlips(bitext, gains, distance, hypotheses);
  }
  addSwaps(bitext, gains, hypotheses);
  std::ranges::stable_sort(hypotheses, std::greater(), &Hypothesis::gain);
  RowMap found;
  for (const auto& [gain, sources] : hypotheses) {
    if (std::ranges::none_of(sources, [&](auto& entry) { return found.contains(entry.first); })) {
      found.insert(sources.begin(), sources.end());
    }
  }
  return found;
}

bool isOfAnotherShape(const Bitext& bitext, std::size_t row) {
  const Passage& source = bitext.source(row);
  const Passage& translation = bitext.translation(row);
  const double relativeLength = bitext.relativeLength(source, translation);
  const bool sourceLacksStop = source.ending == Passage::Ending::open;
  const bool lacksStop = translation.ending == Passage::Ending::open;
  // If no full stop distinguishes a title from a sentence, require a larger difference in length.
  const double lengthRatio = bitext.marksEndings() && sourceLacksStop != lacksStop ? 1.7 : 4;
  constexpr double shortestSentence = 15;
  constexpr double poorFit = -2.5;
  const bool hasGrown =
      sourceLacksStop && relativeLength > lengthRatio && translation.length > shortestSentence;
  const bool hasShrunk =
      lacksStop && relativeLength < 1 / lengthRatio && source.length > shortestSentence;
  return (hasGrown || hasShrunk) && bitext.fit(row, row) < poorFit;
}

std::optional<std::size_t> likeliestNeighbour(const Bitext& bitext, std::size_t row) {
  std::optional<std::size_t> best;
  double bestFit = 0;
  for (const int distance : slipDistances) {
    const auto other = rowAt(bitext, row, distance);
    if (const double fit = other ? bitext.fit(row, *other) : 0; fit > bestFit) {
      best = other;
      bestFit = fit;
    }
  }
  return best;
}

RowMap sharedRows(const Bitext& bitext) {
  std::unordered_map<std::string, std::vector<std::size_t>> byWords;
  for (std::size_t row = 0; row < bitext.size(); ++row) {
    byWords[bareWords(*bitext.pair(row).translation)].push_back(row);
  }
  RowMap found;
  for (const auto& [words, rows] : byWords) {
    if (rows.size() < 2) {
      continue;
    }
    const std::size_t owner =
        std::ranges::max(rows, {}, [&](std::size_t row) { return bitext.fit(row, row); });
    for (const std::size_t row : rows) {
      if (sourcesDifferInMeaning(bitext, row, owner)) {
        found.emplace(row, owner);
      }
    }
  }
  return found;
}

} // namespace mangala
