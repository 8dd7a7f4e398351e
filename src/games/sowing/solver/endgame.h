#pragma once

#include "base/large_array.h"
#include "games/sowing/solver/numbering.h"

namespace mangala::sowing {

/// An endgame table: the mover's net gain under perfect play, for each position of up to `stones`.
template <class Row> struct Endgame {
  Endgame(int pits, int stones) : numbering(pits, stones), values(numbering.size()) {}

  int stones() const { return numbering.stones(); }

  Numbering<Row> numbering;
  LargeArray<std::int8_t> values;
};

} // namespace mangala::sowing
