// This file needs only the solver's own sources, so that its ThreadSanitizer build is small.
#include "base/random.h"
#include "catch.h"
#include "games/sowing/solver/solver.h"

namespace mangala::sowing_threads_test {

using namespace sowing;
using sowing::Rules;

namespace {

int valueOf(const Rules& rules, const Position& position, const SolverSettings& settings) {
  const auto solver = makeSolver(rules, settings);
  Bounds bounds = solver->range(position);
  while (!bounds.isExact()) {
    const Bounds more =
        solver->test(position, bounds.upper - (bounds.upper - bounds.lower) / 2).value();
    bounds = {std::max(bounds.lower, more.lower), std::min(bounds.upper, more.upper)};
  }
  return bounds.lower;
}

} // namespace

TEST_CASE("searches long enough to share agree with one thread and no table, under all options",
          "[threads]") {
  Random random(3);
  for (int bits = 0; bits < 16 * 3 * 4; ++bits) {
    const Rules rules{4,
                      2,
                      (bits & 1) != 0,
                      (bits & 2) != 0,
                      (bits & 4) != 0,
                      (bits & 8) != 0,
                      static_cast<EmptyPitCapture>(bits / 16 % 3),
                      static_cast<Remainder>(bits / 48)};
    Position position{startBoard(rules), 1};
    --position.state[random.below(4)];
    CAPTURE(bits);
    REQUIRE(valueOf(rules, position, {.threads = 3, .mostTablePieces = 4}) ==
            valueOf(rules, position, {.mostTablePieces = 0}));
  }
}

TEST_CASE("threads build a table, outgrow it, and still find Kalah's known value", "[threads]") {
  const Rules kalah{
      6, 3, false, true, true, false, EmptyPitCapture::needsOpposite, Remainder::owner};
  const auto solver = makeSolver(kalah, {.threads = 3});
  CHECK(solver->test({startBoard(kalah), 1}, 2).value().lower == 2);
  // From so many stones on, the threads share the filling.
  CHECK(solver->progress().tablePieces > 12);
}

} // namespace mangala::sowing_threads_test
