#pragma once

#include "engine/outcome.h"

namespace mangala {

/// One outcome of chance. Its probability is its weight divided by the total of all the weights.
struct WeightedMove {
  Move move;
  int weight = 1;
};

int totalWeight(const std::vector<WeightedMove>& outcomes);

/// For a game with dice or draws. Chance moves where `Position::awaitsChance` is set, and
/// `Rules::play` plays its moves like any other.
struct Chance {
  /// Returns an empty list if there are too many outcomes to list.
  std::function<std::vector<WeightedMove>(const Position&)> outcomes;
  /// Draws an outcome where `outcomes` lists none. A seed, from 1 to `lastSeed`, must always draw
  /// the same outcome.
  std::function<Move(const Position&, int seed)> sample{};

  static constexpr int lastSeed = 2'147'483'646;
};

} // namespace mangala
