#include "cli/site_engine.h"

#include "check/tutorial/samples.h"
#include "engine/external/process/launcher.h"
#include "engine/outcome_json.h"
#include "engine/sight.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// The moves of the examples, and some that are spread over the lessons and the random games.
std::vector<Outcome> movesToCompare(const Tutorial& tutorial) {
  constexpr std::size_t mostOfAKind = 40;
  std::vector<Outcome> examples;
  for (const PlayedRule& rule : tutorial.rules) {
    for (const PlayedExample& example : rule.examples) {
      examples.push_back(example.outcome.value());
    }
  }
  std::vector<Outcome> moves;
  for (const auto& kind : {examples, conformanceSamples(tutorial.game(), tutorial.rules)}) {
    for (std::size_t i = 0; i < kind.size(); i += 1 + kind.size() / mostOfAKind) {
      moves.push_back(kind[i]);
    }
  }
  return moves;
}

void expectSamePlay(const Tutorial& tutorial, const Game& bundled) {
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
  const auto moves = movesToCompare(tutorial);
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

} // namespace

SiteEngine siteEngineOf(const PackFiles& files, const Tutorial& tutorial) {
  const EngineSource& source = tutorial.pack->setup.external.value().source;
  try {
    const ProgressScope shown(files.workers.steps, "trying the site's engine");
    const BrowserBundle bundle = bundleForBrowser(files.root, source, files.workers.steps);
    PackFiles inBrowser = files;
    inBrowser.connect = [&](auto&&...) { return bundle.calls; };
    Diagnostics reportedBefore;
    expectSamePlay(tutorial, *loadSetup(inBrowser, reportedBefore).game);
    return {bundle.script, filesOfEngine(*bundle.calls, files.root)};
  } catch (const EngineFailure& failure) {
    throw Refusal(Failure{fmt::format("{} does not work in a browser, where the site runs it: {}",
                                      quote(source.module), failure.report().what),
                          "mend that, or leave the site out with `--target json,ts,svg`",
                          failure.drawing()});
  }
}

} // namespace mangala
