#include "built_in.h"
#include "catch.h"
#include "engine/search/perft.h"

namespace mangala::perft_test {

namespace {

/// The counts come from independent engines. They are for depths from 1, leaving out 8.
void expectCounts(const Game& game, const std::vector<std::uint64_t>& counts) {
  for (int i = 0; i < std::ssize(counts); ++i) {
    CHECK(perft(game, game.start(), i < 7 ? i + 1 : 9) == counts[i]);
  }
}

} // namespace

TEST_CASE("perft matches the known counts") {
  expectCounts(*builtInGame("mangala"), {6, 36, 213, 1233, 6956, 38116, 204921, 5715603});
  expectCounts(*builtInGame("kalah"), {6, 35, 185, 942, 4690, 23233, 114430, 2763490});
  expectCounts(*builtInGame("kalah", {{"emptyPitCapture", std::string_view("always")}}),
               {6, 35, 185, 942, 4685, 23169, 113959, 2743126});
  expectCounts(*builtInGame("tictactoe"), {9, 72, 504, 3024, 15120, 54720, 148176, 127872});
  expectCounts(*builtInGame("trax"), {2, 24, 432, 9568, 246888});
}

} // namespace mangala::perft_test
