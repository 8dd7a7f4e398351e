#include "pack/text/glossary.h"

#include <algorithm>
#include <cmath>

namespace mangala {
namespace {

// These constants were tuned together with the weights of `Bitext::fit`.
constexpr double leastCloseness = 0.3;
constexpr double sameStemSupport = 2;
constexpr double mostSupport = 3;
constexpr double weightOfAbsence = 1.5;

bool hasStem(const Passage& passage, std::uint32_t stem) {
  return std::ranges::binary_search(passage.stems, stem);
}

/// Dice's coefficient, which is 1 for two words that always occur together.
double closeness(int together, int rows, int partnerRows) {
  return 2.0 * together / std::max(1, rows + partnerRows);
}

} // namespace

Glossary::Glossary(const std::vector<Passage>& from, const std::vector<Passage>& to)
    : from_(&from), to_(&to) {
  // Keep a few partners per word, because the best partner may change when a row is excluded.
  constexpr std::size_t mostPartners = 4;
  std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> seenWith;
  std::unordered_map<std::uint32_t, int> partnerRows;
  for (std::size_t row = 0; row < from.size(); ++row) {
    for (const auto stem : from[row].stems) {
      ++entries_[stem].rows;
      auto& seen = seenWith[stem];
      seen.insert(seen.end(), to[row].stems.begin(), to[row].stems.end());
    }
    for (const auto stem : to[row].stems) {
      ++partnerRows[stem];
    }
  }
  for (auto& [stem, seen] : seenWith) {
    Entry& entry = entries_[stem];
    std::unordered_map<std::uint32_t, int> counts;
    for (const auto partner : seen) {
      ++counts[partner];
    }
    for (const auto& [partner, together] : counts) {
      if (together > 1 && closeness(together, entry.rows, partnerRows[partner]) >= leastCloseness) {
        entry.partners.push_back({partner, partnerRows[partner], together});
      }
    }
    const auto kept = std::min(entry.partners.size(), mostPartners);
    std::ranges::partial_sort(
        entry.partners, entry.partners.begin() + static_cast<std::ptrdiff_t>(kept), {},
        [&](const Partner& each) {
          return std::pair(-closeness(each.together, entry.rows, each.rows), each.stem);
        });
    entry.partners.resize(kept);
  }
}

double Glossary::supportOf(std::uint32_t stem, const Passage& to,
                           const std::vector<std::size_t>& leftOut) const {
  const Entry& entry = entries_.at(stem);
  const auto hasEntry = [&](std::size_t row) { return hasStem((*from_)[row], stem); };
  const int rows = entry.rows - static_cast<int>(std::ranges::count_if(leftOut, hasEntry));
  Partner best;
  for (Partner partner : entry.partners) {
    for (const std::size_t row : leftOut) {
      if (hasStem((*to_)[row], partner.stem)) {
        --partner.rows;
        partner.together -= hasEntry(row) ? 1 : 0;
      }
    }
    if (closeness(partner.together, rows, partner.rows) >
        closeness(best.together, rows, best.rows)) {
      best = partner;
    }
  }
  const double byChance = (best.rows + 1.0) / (static_cast<double>(to_->size()) + 2);
  // Discount small counts, because the partner was picked as the best of many candidates.
  const double byMeaning = (best.together - 0.8) / (rows + 0.5);
  if (byMeaning <= byChance || closeness(best.together, rows, best.rows) < leastCloseness) {
    // With no reliable partner, look for the word itself, as for a name, a number or a loanword.
    return hasStem(to, stem) ? sameStemSupport : 0;
  }
  return hasStem(to, best.stem) ? std::min(mostSupport, std::log(byMeaning / byChance))
                                : weightOfAbsence * std::log((1 - byMeaning) / (1 - byChance));
}

double Glossary::support(const Passage& from, const Passage& to, std::size_t row,
                         std::size_t otherRow) const {
  const auto leftOut = row == otherRow ? std::vector{row} : std::vector{row, otherRow};
  double sum = 0;
  for (const auto stem : from.stems) {
    sum += entries_.contains(stem) ? supportOf(stem, to, leftOut) : 0;
  }
  return sum;
}

} // namespace mangala
