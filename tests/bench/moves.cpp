// Moves applied a second on one thread: every sequence of 11 moves from Kalah's start, the last
// move of each applied too.
#include "base/parallel.h"
#include "games/sowing/solver/packed.h"

#include <chrono>
#include <iostream>

using namespace mangala::sowing;

namespace {

struct PuzzleCollector {
  std::uint64_t moves = 0;
  /// Uses each result, so that none is optimised away.
  std::uint64_t checksum = 0;
};

MANGALA_FOR_EACH_CPU PuzzleCollector walk(const PackedRules<NarrowRow>& rules,
                                          const Packed<NarrowRow>& position, int depth) {
  PuzzleCollector collector;
  for (NarrowRow pits = filledPits(position.mover); pits != 0;) {
    const auto child = rules.play(position, takeLastPit(pits));
    ++collector.moves;
    collector.checksum += child.position.mover + 3 * child.position.waiter + child.gain;
    if (depth > 1 && !child.position.isOver()) {
      const PuzzleCollector below = walk(rules, child.position, depth - 1);
      collector = {collector.moves + below.moves, collector.checksum + below.checksum};
    }
  }
  return collector;
}

} // namespace

int main() {
  const Rules kalah{
      6, 4, false, true, true, false, EmptyPitCapture::needsOpposite, Remainder::owner};
  const PackedRules<NarrowRow> rules(kalah);
  const auto start = std::chrono::steady_clock::now();
  const PuzzleCollector collector = walk(rules, rules.pack({startBoard(kalah), 1}), 11);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  std::cout << collector.moves << " moves, "
            << static_cast<double>(collector.moves) / elapsed.count() / 1e6
            << " M a second (checksum " << collector.checksum << ")\n";
}
