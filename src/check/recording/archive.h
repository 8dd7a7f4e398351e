#pragma once

#include "check/recording/found_turn.h"

#include <unordered_map>

namespace mangala {

/// Remembers every feature that the search has met, with the turns that reach it in fewest moves.
class Archive {
public:
  /// Adds the features to the turn's `features` and `novelty`.
  void add(const FoundPtr& turn, std::span<const Feature> features);

  /// A turn to search on from. It prefers features that are worth much and were seldom seen.
  FoundPtr pickTurn(Random& random);
  /// A turn with the feature, or null.
  FoundPtr turnWith(std::uint64_t hash, Random& random) const;

  /// The worth of each feature, by its id.
  std::vector<Worth> worths() const;
  /// Every remembered turn and the turns that lead to it, in the order in which they were found.
  std::vector<const FoundTurn*> turns() const;

private:
  struct Entry {
    Worth worth = Worth::faint;
    int timesSeen = 0;
    int timesPicked = 0;
    std::vector<FoundPtr> turns{};
  };

  std::unordered_map<std::uint64_t, int> ids_;
  std::vector<Entry> entries_;
  std::map<Worth, std::vector<int>> idsByWorth_;
};

} // namespace mangala
