#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace mangala {

/// A set of the moves of a `MoveTable`, by their indices.
class Rows {
public:
  Rows() = default;
  /// The rows below `size` that pass the test. The test is called in the order of the rows.
  Rows(std::size_t size, auto test) : words_((size + bits - 1) / bits) {
    for (std::size_t row = 0; row < size; ++row) {
      words_[row / bits] |= std::uint64_t{test(row)} << (row % bits);
    }
    count_ = countWith(*this);
  }

  /// Every row below `size`.
  explicit Rows(std::size_t size)
      : count_(size), words_((size + bits - 1) / bits, ~std::uint64_t{0}) {
    if (size % bits != 0) {
      words_.back() >>= bits - size % bits;
    }
  }

  bool has(std::size_t row) const { return (words_[row / bits] >> (row % bits) & 1) != 0; }
  std::size_t count() const { return count_; }
  /// The size of the intersection.
  std::size_t countWith(const Rows& other) const {
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      total += bitsIn(words_[i] & other.words_[i]);
    }
    return total;
  }
  bool isWithin(const Rows& other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if ((words_[i] & ~other.words_[i]) != 0) {
        return false;
      }
    }
    return true;
  }

  /// Every index, in order.
  std::vector<std::size_t> indices() const { return some(count() + 1); }
  /// At most `most` of the indices, in order and evenly spread.
  std::vector<std::size_t> some(std::size_t most) const {
    const std::size_t stride = count() / most + 1;
    std::vector<std::size_t> rows;
    std::size_t seen = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t left = words_[i]; left != 0; left &= left - 1) {
        if (seen++ % stride == 0) {
          rows.push_back(i * bits + std::countr_zero(left));
        }
      }
    }
    return rows;
  }

  Rows operator&(const Rows& other) const {
    return with(other, [](auto a, auto b) { return a & b; });
  }
  Rows operator|(const Rows& other) const {
    return with(other, [](auto a, auto b) { return a | b; });
  }
  Rows operator-(const Rows& other) const {
    return with(other, [](auto a, auto b) { return a & ~b; });
  }
  bool operator==(const Rows&) const = default;

private:
  static constexpr std::size_t bits = 64;

  /// Without a flag for the processor, `std::popcount` is a call that no loop can vectorise, and it
  /// takes half of the miner's time.
  static std::uint64_t bitsIn(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    word = (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    word += word >> 8;
    word += word >> 16;
    return (word + (word >> 32)) & 0x7f;
  }

  Rows with(const Rows& other, auto combine) const {
    Rows result = *this;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      result.words_[i] = combine(words_[i], other.words_[i]);
    }
    result.count_ = result.countWith(result);
    return result;
  }

  /// The count is declared first, so that most unequal sets are told apart at once.
  std::size_t count_ = 0;
  std::vector<std::uint64_t> words_;
};

/// `part / whole`, or 0 if `whole` is 0.
inline double shareOf(std::size_t part, std::size_t whole) {
  return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

/// The share of `rows` that are also in `other`.
inline double shareIn(const Rows& rows, const Rows& other) {
  return shareOf(rows.countWith(other), rows.count());
}

} // namespace mangala
