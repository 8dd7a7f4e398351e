#pragma once

#include "base/parallel.h"
#include "games/sowing/solver/effort.h"
#include "games/sowing/solver/estimator.h"
#include "games/sowing/solver/tuning.h"

namespace mangala::sowing {

/// Orders moves by a shallow search over estimates. A `distance` is the number of stones that a
/// position has beyond what the endgame table covers.
template <class Row> class MoveOrder {
public:
  static constexpr int unbounded = 1 << 28;

  MoveOrder(const PackedRules<Row>& rules, const Estimator<Row>& estimator, NodeBudget& budget,
            const Tuning& tuning)
      : rules_(&rules), estimator_(&estimator), budget_(&budget), tuning_(tuning) {}

  /// Estimates the mover's future net gain, in stones.
  int guess(const Packed<Row>& position, int distance) {
    return lookAhead(position, depthFor(distance), -unbounded, unbounded) / stone;
  }

  /// Scores a move for ordering: higher if it is likely to reach the target, and cheap to prove.
  [[gnu::always_inline]] int promise(const Child<Row>& child, int pit, int distance, int target) {
    const int value = estimate(child, depthFor(distance), -unbounded, unbounded);
    const int plenty = (target + 2) * stone;
    const int forTurn = child.again
                            ? tuning_.extraTurn
                            : -tuning_.deniedMove * countOfPits(filledPits(child.position.mover));
    // A lead beyond the target counts for little. Fewer stones and fewer replies make a smaller
    // proof, and always preferring the later pits produces more transpositions.
    return std::min(value, plenty + (value - plenty) * tuning_.spareLead / 16) -
           child.position.stones * stone + (pit * tuning_.laterPit + forTurn) * (stone / 16);
  }

private:
  static constexpr int stone = Estimator<Row>::stone;
  /// This many look-ahead steps cost about as much as one search node, and count as one.
  static constexpr std::uint64_t glancesANode = 8;

  /// The look-ahead depth, in quarter turns. Good ordering pays more, further from the table.
  int depthFor(int distance) const {
    return std::clamp(distance - tuning_.deepensFrom, 1, 144 / std::max(rules_->pits(), 6));
  }

  MANGALA_FOR_EACH_CPU int lookAhead(const Packed<Row>& position, int depth, int alpha, int beta) {
    if (++glances_ % glancesANode == 0) {
      budget_->countNode();
    }
    int best = -unbounded;
    for (Row pits = filledPits(position.mover); pits != 0 && best < beta;) {
      best = std::max(best, estimate(rules_->play(position, takeLastPit(pits)), depth,
                                     std::max(alpha, best), beta));
    }
    return best;
  }

  /// An extra turn uses less depth than a full turn, because chains of extra turns decide games.
  [[gnu::always_inline]] int estimate(const Child<Row>& child, int depth, int alpha, int beta) {
    const int gain = stone * child.gain;
    const int left = depth - (child.again ? 1 : 4);
    if (child.position.isOver()) {
      return gain - stone * rules_->sweepValue(child.position);
    }
    if (left < 0 || budget_->isSpent()) {
      const int rest = (*estimator_)(child.position);
      return child.again ? gain + rest : gain - rest;
    }
    return child.again ? gain + lookAhead(child.position, left, alpha - gain, beta - gain)
                       : gain - lookAhead(child.position, left, gain - beta, gain - alpha);
  }

  const PackedRules<Row>* rules_;
  const Estimator<Row>* estimator_;
  NodeBudget* budget_;
  Tuning tuning_;
  std::uint64_t glances_ = 0;
};

} // namespace mangala::sowing
