#pragma once

#include "base/large_array.h"
#include "games/sowing/solver/numbering.h"

#include <algorithm>
#include <bit>

namespace mangala::sowing {

/// What searches have proved of a position.
struct Known {
  int lower = INT8_MIN;
  int upper = INT8_MAX;
  /// The pit that last reached a lower bound; none if it is past the row.
  int pit = 15;
};

/// Shared by all threads, with no lock: an entry is one word. A key is a position's number, mixed
/// one-to-one, and bucket and tag together hold all of it. So no two positions are ever confused.
/// The builtins stand in for the standard's atomic references, which Xcode 15 lacks.
template <class Row> class Transpositions {
public:
  Transpositions(int pits, std::size_t bytes)
      : bucketBits_(
            std::max(static_cast<int>(std::bit_width(bytes / bucketBytes)) - 1, keyBits - tagBits)),
        numbering_(pits, stonesThatFit(pits, static_cast<double>(keyMask) / 2)),
        entries_(ways << bucketBits_) {}

  /// Takes over what another table has proved.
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

  /// Positions with more stones have numbers too long for a key.
  int mostStones() const { return numbering_.stones(); }

  [[gnu::always_inline]] std::uint64_t keyOf(const Packed<Row>& position) const {
    return numbering_(position) * 0x9E3779B97F4A7C15 & keyMask;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(bucketOf(key)); }

  [[gnu::always_inline]] Known find(std::uint64_t key) const {
    std::uint64_t* const bucket = bucketOf(key);
    std::uint64_t found = 0;
    for (std::size_t way = 0; way < ways; ++way) {
      const std::uint64_t entry = __atomic_load_n(&bucket[way], __ATOMIC_RELAXED);
      found = holds(entry, key) && entry != 0 ? entry : found;
    }
    return found == 0 ? Known() : knownFrom(found);
  }

  /// Takes the place of the position's own entry, or else of the one that cost the fewest nodes.
  [[gnu::always_inline]] void store(std::uint64_t key, const Known& known,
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

  static Known knownFrom(std::uint64_t entry) {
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
