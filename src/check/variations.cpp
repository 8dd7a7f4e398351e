#include "check/checks.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// A fingerprint of how the rule's boards play: one entry for each error, and the position after
/// each move.
std::vector<Position> behaviourOf(const Setup& setup, Rule rule) {
  // Ignore the practice exercises, because the rule's texts do not go stale when an exercise
  // changes.
  rule.practice.clear();
  Diagnostics diagnostics;
  Prover prover = proverFor(setup);
  const PlayedRule played = replayRule(prover, rule, diagnostics);
  std::vector<Position> behaviour(diagnostics.size());
  // An external engine's option may change only a move's facts or score, so compare its whole JSON
  // too.
  for (const Outcome& outcome :
       setup.game->isDeclaredByPack() ? ruleSamples({played}) : std::vector<Outcome>()) {
    const std::string record = compactJson(outcomeJson(*setup.game, outcome));
    behaviour.push_back({{record.begin(), record.end()}});
  }
  for (const auto& example : played.examples) {
    behaviour.push_back(example.outcome ? example.outcome->after : Position());
  }
  if (played.lesson) {
    for (const auto& attempt : played.lesson->attempts) {
      behaviour.push_back(attempt.outcome.after);
    }
    for (const Attempt* attempt : played.lesson->everyPass()) {
      behaviour.push_back(attempt->reached());
    }
  }
  return behaviour;
}

} // namespace

std::vector<Value> unnoticedChanges(const Setup& setup, const PlayedRule& rule,
                                    const Field& option) {
  // Use the built-in engine if there is one. An external engine with `like` may ignore its options,
  // and this check is only about the boards.
  const Engine& engine =
      setup.external && setup.external->like ? *setup.external->like : *setup.engine;
  const auto behaviourUnder = [&](const Values& options, const Rule& boards) {
    const auto game = engine.create(options);
    return game ? std::optional(behaviourOf({.engine = setup.engine,
                                             .options = options,
                                             .proofNodes = setup.proofNodes,
                                             .game = *game,
                                             .proofs = setup.proofs},
                                            boards))
                : std::nullopt;
  };
  // The examples usually show a difference, and have far fewer moves to play than the lesson.
  Rule examples = *rule.source;
  examples.lesson.reset();
  auto values = alternativesTo(option, valueOf(setup.options, option.name));
  for (const Rule* boards : {&std::as_const(examples), rule.source}) {
    const auto usual = values.empty() ? std::nullopt : behaviourUnder(setup.options, *boards);
    std::erase_if(values, [&](const Value& value) {
      // The pack need not work with this value. Another size of board does not fit its look.
      bool playsAlike = false;
      recoverableFailureOf([&] {
        playsAlike = behaviourUnder(withValue(setup.options, option.name, value), *boards) == usual;
      });
      return !playsAlike;
    });
  }
  return values;
}

} // namespace mangala
