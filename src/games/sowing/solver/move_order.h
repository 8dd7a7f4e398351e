#pragma once

#include "base/parallel.h"
#include "games/sowing/solver/effort.h"
#include "games/sowing/solver/estimator.h"
#include "games/sowing/solver/tuning.h"

namespace mangala::sowing {

/// Says which move to try first, by a shallow search of estimates. A `distance` is how many more
/// stones a position has than the endgame table covers.
template <class Row> class MoveOrder {
public:
  static constexpr int unbounded = 1 << 28;

  MoveOrder(const PackedRules<Row>& rules, const Estimator<Row>& estimator, Effort& effort,
            const Tuning& tuning)
      : rules_(&rules), estimator_(&estimator), effort_(&effort), tuning_(tuning) {}

  /// What the mover is likely to gain yet.
  int guess(const Packed<Row>& position, int distance) {
    return lookAhead(position, depthFor(distance), -unbounded, unbounded) / stone;
  }

  /// Higher for a move that is likely to reach the target, and cheap to prove so.
  [[gnu::always_inline]] int promise(const Child<Row>& child, int pit, int distance, int target) {
    const int value = estimate(child, depthFor(distance), -unbounded, unbounded);
    const int plenty = (target + 2) * stone;
    const int forTurn = child.again
                            ? tuning_.extraTurn
                            : -tuning_.deniedMove * countOfPits(filledPits(child.position.mover));
    // A lead to spare counts for little. Fewer stones and fewer answers make for a smaller proof,
    // and a steady taste for the later pits makes lines meet.
    return std::min(value, plenty + (value - plenty) * tuning_.spareLead / 16) -
           child.position.stones * stone + (pit * tuning_.laterPit + forTurn) * (stone / 16);
  }

private:
  static constexpr int stone = Estimator<Row>::stone;
  /// So many steps of looking ahead cost about as much as a node, and count as one.
  static constexpr std::uint64_t glancesANode = 8;

  /// In quarters of a turn. The further from the table, the more a good first move is worth.
  int depthFor(int distance) const {
    return std::clamp(distance - tuning_.deepensFrom, 1, 144 / std::max(rules_->pits(), 6));
  }

  MANGALA_FOR_EACH_CPU int lookAhead(const Packed<Row>& position, int depth, int alpha, int beta) {
    if (++glances_ % glancesANode == 0) {
      effort_->countNode();
    }
    int best = -unbounded;
    for (Row pits = filledPits(position.mover); pits != 0 && best < beta;) {
      best = std::max(best, estimate(rules_->play(position, takeLastPit(pits)), depth,
                                     std::max(alpha, best), beta));
    }
    return best;
  }

  /// An extra turn uses up less depth than a whole one, since chains of them decide games.
  [[gnu::always_inline]] int estimate(const Child<Row>& child, int depth, int alpha, int beta) {
    const int gain = stone * child.gain;
    const int left = depth - (child.again ? 1 : 4);
    if (child.position.isOver()) {
      return gain - stone * rules_->sweepValue(child.position);
    }
    if (left < 0 || effort_->isSpent()) {
      const int rest = (*estimator_)(child.position);
      return child.again ? gain + rest : gain - rest;
    }
    return child.again ? gain + lookAhead(child.position, left, alpha - gain, beta - gain)
                       : gain - lookAhead(child.position, left, gain - beta, gain - alpha);
  }

  const PackedRules<Row>* rules_;
  const Estimator<Row>* estimator_;
  Effort* effort_;
  Tuning tuning_;
  std::uint64_t glances_ = 0;
};

} // namespace mangala::sowing
