#pragma once

#include "base/random.h"
#include "games/sowing/solver/endgame.h"

#include <algorithm>

namespace mangala::sowing {

/// Estimates the mover's future net gain. It only orders moves, so it cannot make a result wrong.
///
/// Good play depends on the rules: hoarding wins Kalah and loses Mangala. So the weights, one for
/// each count in each pit, are fitted to the endgame table. They are integers, so that the search
/// is the same on every machine.
template <class Row> class Estimator {
public:
  /// Estimates are in units of 1/4096 of a stone.
  static constexpr int stone = 1 << 12;

  Estimator(const PackedRules<Row>& rules, const Endgame<Row>& table) : pits_(rules.pits()) {
    const auto samples =
        table.stones() < 4 ? 0
                           : std::clamp<std::uint64_t>(table.numbering.size() / 500, 500, 200'000);
    Random random(1);
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
      const Packed<Row> position = randomPosition(table.stones(), random);
      if (position.isOver()) {
        continue;
      }
      const int error = stone * table.values[table.numbering(position)] - (*this)(position);
      const int correction = error / (sample < samples / 2 ? 64 : 512);
      forEachWeight(position, [&](int index) { weights_[index] += correction; });
    }
  }

  [[gnu::always_inline]] int operator()(const Packed<Row>& position) const {
    int sum = 0;
    forEachWeight(position, [&](int index) { sum += weights_[index]; });
    return sum;
  }

private:
  template <class Use>
  [[gnu::always_inline]] void forEachWeight(const Packed<Row>& position, Use use) const {
    for (int pit = 0; pit < pits_; ++pit) {
      use(512 * pit + stonesAt(position.mover, pit));
      use(512 * pit + 256 + stonesAt(position.waiter, pit));
    }
  }

  /// Each stone joins a random pit or an earlier stone's pit, which makes heaps as real play does.
  Packed<Row> randomPosition(int stones, Random& random) const {
    std::array<int, 2 * mostPits + mostNumberedStones> urn{};
    Packed<Row> position{0, 0, stones};
    for (int drawn = 0; drawn < 2 * pits_ + stones; ++drawn) {
      const int cell = urn[drawn] = drawn < 2 * pits_ ? drawn : urn[random.below(drawn)];
      if (drawn >= 2 * pits_) {
        (cell % 2 == 0 ? position.mover : position.waiter) += Row{1} << 8 * (cell / 2);
      }
    }
    return position;
  }

  int pits_;
  std::array<int, std::size_t{512} * mostPits> weights_{};
};

} // namespace mangala::sowing
