#include "check/recording/archive.h"

#include <algorithm>

namespace mangala {

void Archive::add(const FoundPtr& turn, std::span<const Feature> features) {
  // These limits bound the memory, in a game where nearly every turn is new in some small way.
  constexpr std::size_t mostFaint = 3000;
  constexpr std::size_t mostOfAWorth = 100'000;
  for (const auto& [hash, worth] : features) {
    auto found = ids_.find(hash);
    if (found == ids_.end()) {
      std::vector<int>& alike = idsByWorth_[worth];
      if (alike.size() >= (worth == Worth::faint ? mostFaint : mostOfAWorth)) {
        continue;
      }
      found = ids_.emplace(hash, alike.emplace_back(static_cast<int>(entries_.size()))).first;
      entries_.push_back({worth});
      turn->novelty += static_cast<int>(worth);
    }
    turn->features.push_back(found->second);
    Entry& entry = entries_[found->second];
    ++entry.timesSeen;
    const std::size_t mostKept = worth >= Worth::high ? 4 : 1;
    const auto depthOf = [](const FoundPtr& each) { return each->record.depth; };
    if (entry.turns.size() < mostKept || depthOf(turn) < depthOf(entry.turns.back())) {
      entry.turns.insert(std::ranges::upper_bound(entry.turns, depthOf(turn), {}, depthOf), turn);
      entry.turns.resize(std::min(entry.turns.size(), mostKept));
    }
  }
}

FoundPtr Archive::pickTurn(Random& random) {
  constexpr int candidates = 6;
  constexpr int sightingsInAPick = 4;
  const std::vector<int>* ids = nullptr;
  while (ids == nullptr || ids->empty()) {
    ids = &idsByWorth_[random.pick(std::vector{Worth::vital, Worth::high, Worth::high, Worth::high,
                                               Worth::medium, Worth::medium, Worth::low})];
  }
  const auto wear = [](const Entry* each) {
    return each->timesSeen + sightingsInAPick * each->timesPicked;
  };
  Entry* best = &entries_[random.pick(*ids)];
  for (int i = 1; i < candidates; ++i) {
    best = std::ranges::min(best, &entries_[random.pick(*ids)], {}, wear);
  }
  ++best->timesPicked;
  return random.pick(best->turns);
}

FoundPtr Archive::turnWith(std::uint64_t hash, Random& random) const {
  const auto found = ids_.find(hash);
  return found != ids_.end() ? random.pick(entries_[found->second].turns) : nullptr;
}

std::vector<Worth> Archive::worths() const {
  std::vector<Worth> worths;
  std::ranges::transform(entries_, std::back_inserter(worths), &Entry::worth);
  return worths;
}

std::vector<const FoundTurn*> Archive::turns() const {
  std::map<int, const FoundTurn*> bySerial;
  for (const Entry& entry : entries_) {
    for (const FoundPtr& last : entry.turns) {
      for (const FoundTurn* turn = last.get();
           turn != nullptr && bySerial.emplace(turn->serial, turn).second;) {
        turn = turn->parent.get();
      }
    }
  }
  std::vector<const FoundTurn*> turns;
  std::ranges::for_each(bySerial, [&](const auto& each) { turns.push_back(each.second); });
  return turns;
}

} // namespace mangala
