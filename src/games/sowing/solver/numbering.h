#pragma once

#include "games/sowing/solver/packed.h"

#include <array>

namespace mangala::sowing {

/// Counts the positions with at most `stones` stones in play. Approximate if the count is huge.
inline double positionCount(int pits, int stones) {
  double count = 1;
  for (int i = 1; i <= 2 * pits; ++i) {
    count = count * (stones + i) / i;
  }
  return count;
}

/// Table values are single bytes, which limits the number of stones.
inline constexpr int mostNumberedStones = 120;

/// Returns the largest number of stones whose positions fit in `room` table entries.
inline int stonesThatFit(int pits, double room) {
  int stones = 0;
  while (stones < mostNumberedStones && positionCount(pits, stones + 1) <= room) {
    ++stones;
  }
  return stones;
}

/// A perfect hash: numbers the positions of up to `stones` stones from 0, with no gaps.
///
/// Rows are ordered by their running totals, comparing the last total first. So a row comes after
/// all rows with fewer stones, and after any row made by moving its stones forward. Each mover's
/// row has a *line* of consecutive positions, one per waiting row that keeps the total in range.
template <class Row> class Numbering {
public:
  Numbering(int pits, int stones) : pits_(pits), stones_(stones) {
    for (int pit = 0; pit < pits; ++pit) {
      for (int total = 1; total <= stones + 1; ++total) {
        before_[pit][total] = before_[pit][total - 1] + (pit == 0 ? 1 : before_[pit - 1][total]);
      }
    }
    for (int count = 0; count <= stones; ++count) {
      lineLength_[count] = firstRow(stones - count + 1);
      lineOrigin_[count] = size_ - firstRow(count) * lineLength_[count];
      size_ += rowsWith(count) * lineLength_[count];
    }
  }

  int stones() const { return stones_; }
  std::uint64_t size() const { return size_; }
  std::uint64_t firstRow(int count) const { return before_[pits_ - 1][count]; }
  std::uint64_t rowsWith(int count) const { return firstRow(count + 1) - firstRow(count); }
  int countOf(Row row) const { return stonesAt(runningTotals(row), pits_ - 1); }

  [[gnu::always_inline]] std::uint64_t rowNumber(Row row) const {
    const Row totals = runningTotals(row);
    std::uint64_t number = 0;
    // The usual width gets a loop that the compiler can unroll.
    if (pits_ == 6) {
#pragma GCC unroll 6
      for (int pit = 0; pit < 6; ++pit) {
        number += before_[pit][stonesAt(totals, pit)];
      }
      return number;
    }
    for (int pit = 0; pit < pits_; ++pit) {
      number += before_[pit][stonesAt(totals, pit)];
    }
    return number;
  }

  Row rowAt(std::uint64_t number) const {
    Row row = 0;
    int total = stones_;
    for (int pit = pits_ - 1; pit >= 0; --pit) {
      while (before_[pit][total] > number) {
        --total;
      }
      number -= before_[pit][total];
      row += Row(total) << 8 * pit;
      row -= pit + 1 < pits_ ? Row(total) << 8 * (pit + 1) : 0;
    }
    return row;
  }

  [[gnu::always_inline]] std::uint64_t lineStart(Row mover) const {
    const int count = countOf(mover);
    return lineOrigin_[count] + rowNumber(mover) * lineLength_[count];
  }

  [[gnu::always_inline]] std::uint64_t operator()(const Packed<Row>& position) const {
    return lineStart(position.mover) + rowNumber(position.waiter);
  }

private:
  using ByCount = std::array<std::uint64_t, mostNumberedStones + 2>;

  int pits_;
  int stones_;
  std::uint64_t size_ = 0;
  /// The ways to put fewer than `total` stones in pits 0 to `pit`.
  std::array<ByCount, mostPits> before_{};
  ByCount lineLength_{};
  ByCount lineOrigin_{};
};

} // namespace mangala::sowing
