#include "cli/site_engine.h"

#include "base/random.h"
#include "check/tutorial/samples.h"
#include "engine/external/answers.h"
#include "engine/external/process/launcher.h"
#include "engine/outcome_json.h"
#include "engine/sight.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// The moves of the examples, and some that are spread over the lessons and the random games.
std::vector<Outcome> movesToCompare(const Tutorial& tutorial, const std::vector<Outcome>& samples) {
  constexpr std::size_t mostOfAKind = 40;
  std::vector<Outcome> examples;
  for (const PlayedRule& rule : tutorial.rules) {
    for (const PlayedExample& example : rule.examples) {
      examples.push_back(example.outcome.value());
    }
  }
  std::vector<Outcome> moves;
  for (const auto& kind : {examples, samples}) {
    for (std::size_t i = 0; i < kind.size(); i += 1 + kind.size() / mostOfAKind) {
      moves.push_back(kind[i]);
    }
  }
  return moves;
}

void expectSamePlay(const Tutorial& tutorial, const std::vector<Outcome>& samples,
                    const Game& bundled) {
  const Game& checked = tutorial.game();
  const auto difference = [&](const std::string& what, const Position& position,
                              const std::string& more = "") {
    return EngineFailure(
        {.what = what,
         .details = fmt::format("the board is {}\n{}the rules may depend on `process.env`, or a "
                                "package may have other code for browsers",
                                compactJson(checked.writeBoard(position)), more)});
  };
  if (bundled.start() != checked.start()) {
    throw difference("the game starts on another board", bundled.start());
  }
  const auto moves = movesToCompare(tutorial, samples);
  std::vector<PlannedMoves> planned;
  for (const Outcome& outcome : moves) {
    planned.push_back({outcome.before, {outcome.move}});
  }
  prefetchSights(bundled, std::move(planned));
  for (const Outcome& outcome : moves) {
    const Position& before = outcome.before;
    const auto bans = [&](const Game& game) {
      return namesOf(game.forbiddenMoves(before), &ForbiddenMove::move);
    };
    if (sightOf(bundled, before) != sightOf(checked, before) || bans(bundled) != bans(checked)) {
      throw difference("a board has other moves, pieces or points", before);
    }
    const Json inNode = outcomeJson(checked, outcome);
    const auto played = bundled.tryMove(before, outcome.move);
    if (const Json inBrowser = played ? outcomeJson(bundled, *played) : Json();
        inBrowser != inNode) {
      throw difference(fmt::format("the move {} turns out differently", quote(outcome.move)),
                       before,
                       fmt::format("under Node:   {}\nin a browser: {}\n", compactJson(inNode),
                                   compactJson(inBrowser)));
    }
  }
}

/// The dealer draws with `dealChance`, which nothing else calls. So it is tried on a few boards
/// here.
void expectDealing(const Tutorial& tutorial, const std::vector<Outcome>& samples, Calls& calls) {
  // As many as the dealer gives, in client/online/dealer/vault.ts.
  constexpr std::size_t numbersToADraw = 1000;
  constexpr std::size_t fineness = 1U << 30;
  int triesLeft = 10;
  Random random(1);
  const Game& game = tutorial.game();
  for (const Outcome& sample : samples) {
    if (!game.isSampled(sample.before) || triesLeft-- <= 0) {
      continue;
    }
    std::vector<double> numbers(numbersToADraw);
    std::ranges::generate(numbers,
                          [&] { return static_cast<double>(random.below(fineness)) / fineness; });
    const std::string board = compactJson(game.writeBoard(sample.before));
    const auto answer = calls.answer(
        {"dealChance", board,
         compactJson(Json(numbers)) + "," + compactJson(valuesJson(tutorial.pack->setup.options))});
    const auto move = moveIn(answer->result);
    if (move && game.tryMove(sample.before, *move)) {
      continue;
    }
    const std::string what =
        answer->error ? "`dealChance` failed: " + *answer->error
        : answer->result.is_null()
            ? "the engine lacks `dealChance`, or that function gave nothing"
            : "`dealChance` gave " + shown(answer->result) + ", which is not a move of chance";
    throw Refusal(
        Failure{"the dealer cannot draw on the board " + shownJson(board) + ": " + what,
                "`dealChance(board, numbers, options)` must do as `sampleChance` does, but "
                "draw from a list of secret numbers, since a player could guess a seed"});
  }
}

} // namespace

SiteEngine siteEngineOf(const PackFiles& files, const Tutorial& tutorial) {
  const EngineSource& source = tutorial.pack->setup.external.value().source;
  try {
    const ProgressScope shown(files.workers.steps, "trying the site's engine");
    const BrowserBundle bundle = bundleForBrowser(files.root, source, files.workers.steps);
    PackFiles inBrowser = files;
    inBrowser.connect = [&](auto&&...) { return bundle.calls; };
    Diagnostics reportedBefore;
    const Setup bundled = loadSetup(inBrowser, reportedBefore);
    const auto samples = conformanceSamples(tutorial.game(), tutorial.rules);
    expectSamePlay(tutorial, samples, *bundled.game);
    if (tutorial.pack->setup.online && tutorial.game().hasSecrets()) {
      expectDealing(tutorial, samples, *bundle.calls);
    }
    return {bundle.script, filesOfEngine(*bundle.calls, files.root)};
  } catch (const EngineFailure& failure) {
    throw Refusal(Failure{fmt::format("{} does not work in a browser, where the site runs it: {}",
                                      quote(source.module), failure.report().what),
                          "mend that, or leave the site out with `--target json,ts,svg`",
                          failure.drawing()});
  }
}

} // namespace mangala
