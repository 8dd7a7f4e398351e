#pragma once

#include "base/large_array.h"
#include "games/sowing/solver/numbering.h"

#include <algorithm>
#include <bit>

namespace mangala::sowing {

/// The bounds that searches have proved for a position.
struct ProvedBounds {
  int lower = INT8_MIN;
  int upper = INT8_MAX;
  /// The pit that last proved a lower bound. A value past the end of the row means none.
  int pit = 15;
};

/// A lock-free transposition table that all threads share: each entry is one 64-bit word. A key is
/// a one-to-one scramble of the position's number, and the bucket index and tag together hold the
/// whole key, so there are no collisions. The atomic builtins are used because Xcode 15 lacks the
/// standard's atomic references.
template <class Row> class Transpositions {
public:
  Transpositions(int pits, std::size_t bytes)
      : bucketBits_(
            std::max(static_cast<int>(std::bit_width(bytes / bucketBytes)) - 1, keyBits - tagBits)),
        numbering_(pits, stonesThatFit(pits, static_cast<double>(keyMask) / 2)),
        entries_(ways << bucketBits_) {}

  /// Copies the entries of another table into this table.
  void inherit(const Transpositions& other) const {
    const auto entries = other.entries_.all();
    for (std::uint64_t i = 0; i < entries.size(); ++i) {
      if (const std::uint64_t entry = entries[i]; entry != 0) {
        const std::uint64_t key =
            i / ways << (keyBits - other.bucketBits_) | entry >> (64 - tagBits);
        store(key, knownFrom(entry), std::uint64_t{1} << (entry >> 20 & 63) >> 1);
      }
    }
  }

  /// The most stones that a stored position can have. Larger positions' numbers do not fit a key.
  int mostStones() const { return numbering_.stones(); }

  [[gnu::always_inline]] std::uint64_t keyOf(const Packed<Row>& position) const {
    return numbering_(position) * 0x9E3779B97F4A7C15 & keyMask;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(bucketOf(key)); }

  [[gnu::always_inline]] ProvedBounds find(std::uint64_t key) const {
    std::uint64_t* const bucket = bucketOf(key);
    std::uint64_t found = 0;
    for (std::size_t way = 0; way < ways; ++way) {
      const std::uint64_t entry = __atomic_load_n(&bucket[way], __ATOMIC_RELAXED);
      found = holds(entry, key) && entry != 0 ? entry : found;
    }
    return found == 0 ? ProvedBounds() : knownFrom(found);
  }

  /// Replaces the position's existing entry, or else the bucket's entry that cost the fewest nodes.
  [[gnu::always_inline]] void store(std::uint64_t key, const ProvedBounds& known,
                                    std::uint64_t nodes) const {
    std::uint64_t* const bucket = bucketOf(key);
    std::uint64_t work = std::min<std::uint64_t>(std::bit_width(nodes | 1), 63);
    std::size_t chosen = 0;
    std::uint64_t least = 64;
    for (std::size_t way = 0; way < ways; ++way) {
      const std::uint64_t entry = __atomic_load_n(&bucket[way], __ATOMIC_RELAXED);
      const std::uint64_t cost = entry >> 20 & 63;
      if (holds(entry, key)) {
        chosen = way;
        work = std::max(work, cost);
        break;
      }
      chosen = cost < least ? way : chosen;
      least = std::min(least, cost);
    }
    const std::uint64_t entry =
        key << (64 - tagBits) | work << 20 | std::uint64_t(known.pit) << 16 |
        std::uint64_t(known.upper & 255) << 8 | std::uint64_t(known.lower & 255);
    __atomic_store_n(&bucket[chosen], entry, __ATOMIC_RELAXED);
  }

private:
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t bucketBytes = ways * sizeof(std::uint64_t);
  static constexpr int tagBits = 38;
  static constexpr int keyBits = 50;
  static constexpr std::uint64_t keyMask = (std::uint64_t{1} << keyBits) - 1;

  static ProvedBounds knownFrom(std::uint64_t entry) {
    return {static_cast<std::int8_t>(entry), static_cast<std::int8_t>(entry >> 8),
            static_cast<int>(entry >> 16 & 15)};
  }

  static bool holds(std::uint64_t entry, std::uint64_t key) {
    return (entry ^ key << (64 - tagBits)) >> (64 - tagBits) == 0;
  }
  std::uint64_t* bucketOf(std::uint64_t key) const {
    return &entries_[ways * (key >> (keyBits - bucketBits_))];
  }

  int bucketBits_;

  Numbering<Row> numbering_;
  LargeArray<std::uint64_t> entries_;
};

} // namespace mangala::sowing
