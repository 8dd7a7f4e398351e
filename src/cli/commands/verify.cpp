#include "check/tutorial/samples.h"
#include "check/verify/causes.h"
#include "cli/chosen_game.h"
#include "engine/external/process/process.h"
#include "engine/outcome_json.h"
#include "pack/pack.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

/// The moves to ask the other engine about: those of the pack's playable boards, then edge cases,
/// then random games.
std::vector<Outcome> movesToAsk(const Invocation& invocation, const ChosenGame& chosen) {
  Diagnostics ignored;
  const Course course = loadCourse(chosen.files, chosen.setup, ignored);
  auto [rules, puzzles] = replayCourse(chosen.setup, course, ignored).value_or(PlayedCourse());
  auto samples = ruleSamples(rules);
  for (auto& puzzle : puzzles) {
    for (auto& attempt : puzzle.attempts) {
      samples.push_back(std::move(attempt.outcome));
    }
  }
  std::ranges::move(edgeSamples(chosen.game()), std::back_inserter(samples));
  Random random(invocation.number("--seed", 0, std::numeric_limits<int>::max()).value_or(1));
  for (int games = invocation.number("--games", 0, 10'000).value_or(100); games > 0; --games) {
    std::ranges::move(randomGame(chosen.game(), random), std::back_inserter(samples));
  }
  return samples;
}

Exit runVerify(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation, packFolder("."));
  const Game& game = chosen.game();
  const auto samples = movesToAsk(invocation, chosen);
  Process process(
      {invocation.all("command"),
       std::chrono::seconds(invocation.number("--timeout", 1, 3600).value_or(10)),
       "it must end each answer with a newline and flush it; --timeout allows more time"});
  const Ask ask = [&](const Outcome& outcome) {
    const auto line = process.ask(compactJson(requestJson(game, outcome)));
    return line ? parseAnswer(*line)
                : Failure{"the engine " + line.failure().message, line.failure().help};
  };

  std::vector<Exchange> exchanges;
  for (const auto& outcome : samples) {
    const auto answer = ask(outcome);
    if (!answer) {
      std::cerr << fmt::format(
          "mangala: {}\nIt was asked, after {}: {}\n", Refusal(answer.failure()).what(),
          counted(exchanges.size(), "answer"), compactJson(requestJson(game, outcome)));
      return Exit::failed;
    }
    exchanges.push_back({outcome, *answer});
  }

  const Comparison comparison = compare(game, exchanges);
  const Palette palette = paletteFor(stdout);
  const bool saysNothing = std::ranges::all_of(
      comparison.checked, [](auto& name) { return name == "move" || name == "mover"; });
  const bool passes = comparison.differing.empty() && !saysNothing && comparison.misnamed.empty();
  for (const auto& [theirs, ours] : comparison.misnamed) {
    std::cout << fmt::format(
        "{}: the engine's answers have {}, which is not checked; name it `{}`, "
        "or leave it out.\n",
        palette.paint(Ink::red, "failed"), quote(theirs), ours);
  }
  if (!comparison.differing.empty()) {
    std::cout << describeDifferences(chosen.setup, exchanges, comparison, ask, palette);
  } else if (passes) {
    std::cout << fmt::format("{}: the engine agrees with {} on {}.\n",
                             palette.paint(Ink::green, "ok"), chosen.setup.id,
                             counted(exchanges.size(), "move"));
  } else if (comparison.misnamed.empty()) {
    std::cout << palette.paint(Ink::red, "failed")
              << ": the engine's answers have no field of an outcome, such as `board`.\n";
  }
  std::cout << describeCoverage(comparison);
  return passes ? Exit::ok : Exit::failed;
}

} // namespace

Command verifyCommand() {
  return {"verify",
          "Test another engine against the pack here, or --game",
          withPackParameters(
              {{"command", Arity::rest,
                "After `--`: a program that speaks the `outcome --batch` protocol"},
               {"--games", Arity::optional, "Random games to play (default: 100)", "N"},
               {"--seed", Arity::optional, "Their seed (default: 1)", "N"},
               {"--timeout", Arity::optional, "Seconds to wait for an answer (default: 10)", "N"}}),
          {"verify --game my-game -- node adapter.js", "verify --games 1000 -- python3 engine.py"},
          runVerify};
}

} // namespace mangala
