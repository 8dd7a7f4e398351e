// Moves applied a second on one thread: every sequence of 11 moves from Kalah's start, the last
// move of each applied too.
#include "base/parallel.h"
#include "games/sowing/solver/packed.h"

#include <chrono>
#include <iostream>

using namespace mangala::sowing;

namespace {

struct Tally {
  std::uint64_t moves = 0;
  /// Uses each result, so that none is optimised away.
  std::uint64_t checksum = 0;
};

MANGALA_FOR_EACH_CPU Tally walk(const PackedRules<NarrowRow>& rules,
                                const Packed<NarrowRow>& position, int depth) {
  Tally tally;
  for (NarrowRow pits = filledPits(position.mover); pits != 0;) {
    const auto child = rules.play(position, takeLastPit(pits));
    ++tally.moves;
    tally.checksum += child.position.mover + 3 * child.position.waiter + child.gain;
    if (depth > 1 && !child.position.isOver()) {
      const Tally below = walk(rules, child.position, depth - 1);
      tally = {tally.moves + below.moves, tally.checksum + below.checksum};
    }
  }
  return tally;
}

} // namespace

int main() {
  const Rules kalah{
      6, 4, false, true, true, false, EmptyPitCapture::needsOpposite, Remainder::owner};
  const PackedRules<NarrowRow> rules(kalah);
  const auto start = std::chrono::steady_clock::now();
  const Tally tally = walk(rules, rules.pack({startBoard(kalah), 1}), 11);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  std::cout << tally.moves << " moves, " << static_cast<double>(tally.moves) / elapsed.count() / 1e6
            << " M a second (checksum " << tally.checksum << ")\n";
}
