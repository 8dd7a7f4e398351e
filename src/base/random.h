#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace mangala {

/// Gives the same numbers on every machine, which the standard distributions do not promise.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::size_t below(std::size_t bound) { return engine_() % bound; }

  template <class T> T pick(const std::vector<T>& items) { return items[below(items.size())]; }

private:
  std::mt19937_64 engine_;
};

} // namespace mangala
