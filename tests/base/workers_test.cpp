#include "base/workers.h"
#include "catch.h"

#include <atomic>
#include <latch>

namespace mangala::workers_test {

TEST_CASE("results are taken up in order, though a later job ends first") {
  std::latch secondIsDone(1);
  std::string taken;
  Workers{2}.write(
      "", 4,
      [&](std::size_t index, int /*thread*/) {
        // The third job starts only once the second is handed in.
        if (index == 0) {
          secondIsDone.wait();
        } else if (index == 2) {
          secondIsDone.count_down();
        }
        return std::to_string(index);
      },
      [&](std::string_view text) { taken += text; });
  CHECK(taken == "0123");
}

TEST_CASE("of two exceptions, that of the earlier job is thrown") {
  std::latch secondThrows(1);
  const auto work = [&](std::size_t index, int /*thread*/) {
    index == 0 ? secondThrows.wait() : secondThrows.count_down();
    throw index;
  };
  std::size_t thrown = 9;
  try {
    Workers{2}.each("", 2, work);
  } catch (const std::size_t& index) {
    thrown = index;
  }
  CHECK(thrown == 0);
}

TEST_CASE("endless jobs stop at the result that says so") {
  int made = 0;
  int taken = 0;
  Workers{3}.inOrder([&]() -> Workers::Job {
    return [&, number = made++](int /*thread*/) {
      return [&, number] { return taken++ == number && number < 500; };
    };
  });
  CHECK(taken == 501);
  CHECK(made < 600);
}

TEST_CASE("the message of a step is shown again when a step inside it ends") {
  std::string shown;
  const Workers workers{1, std::make_shared<RunningSteps>([&](auto& text) { shown = text; })};
  {
    const ProgressScope outer(workers.steps, "checking");
    workers.each("proving", 1, [&](std::size_t, int) { CHECK(shown == "proving: 0 of 1"); });
    CHECK(shown == "checking");
  }
  CHECK(shown.empty());
}

TEST_CASE("steps that overlap leave no message behind") {
  std::string shown;
  const auto steps = std::make_shared<RunningSteps>([&](auto& text) { shown = text; });
  auto older = std::make_unique<ProgressScope>(steps, "older");
  auto newer = std::make_unique<ProgressScope>(steps, "newer");
  older->show("older, half done");
  older.reset();
  CHECK(shown == "newer");
  newer.reset();
  CHECK(shown.empty());
}

} // namespace mangala::workers_test
