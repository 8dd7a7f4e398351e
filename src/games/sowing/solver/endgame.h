#pragma once

#include "base/large_array.h"
#include "games/sowing/solver/numbering.h"

namespace mangala::sowing {

/// For each position of up to so many stones, what the mover will yet gain under perfect play.
template <class Row> struct Endgame {
  Endgame(int pits, int stones) : numbering(pits, stones), values(numbering.size()) {}

  int stones() const { return numbering.stones(); }

  Numbering<Row> numbering;
  LargeArray<std::int8_t> values;
};

} // namespace mangala::sowing
