#pragma once

#include <array>
#include <cstdint>
#include <cstring>

/// SIMD vectors of sixteen bytes. They use the compiler's vector extension, so they are portable.
namespace mangala::sowing {

inline constexpr std::size_t laneCount = 16;
using Lanes = std::int8_t __attribute__((vector_size(laneCount)));
using Square = std::array<Lanes, laneCount>;

inline std::size_t vectorsFor(std::size_t values) {
  return (values + laneCount - 1) / laneCount;
}

/// Reads at most `count` bytes, because another thread may be writing the bytes after them.
[[gnu::always_inline]] inline Lanes loadLanes(const std::int8_t* from, std::size_t count) {
  Lanes lanes{};
  count >= laneCount ? std::memcpy(&lanes, from, laneCount) : std::memcpy(&lanes, from, count);
  return lanes;
}

[[gnu::always_inline]] inline void storeLanes(std::int8_t* to, Lanes lanes, std::size_t count) {
  count >= laneCount ? std::memcpy(to, &lanes, laneCount) : std::memcpy(to, &lanes, count);
}

[[gnu::always_inline]] inline Lanes larger(Lanes a, Lanes b) {
  return a > b ? a : b;
}

[[gnu::always_inline]] inline Lanes smaller(Lanes a, Lanes b) {
  return a < b ? a : b;
}

/// Four perfect shuffles swap rows and columns.
[[gnu::always_inline]] inline void transpose(Square& square) {
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const Square old = square;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < laneCount / 2; ++i) {
      square[2 * i] = __builtin_shufflevector(old[i], old[i + 8], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                              5, 21, 6, 22, 7, 23);
      square[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 8], 8, 24, 9, 25, 10, 26, 11, 27,
                                                  12, 28, 13, 29, 14, 30, 15, 31);
    }
  }
}

} // namespace mangala::sowing
