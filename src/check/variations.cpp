#include "check/checks.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Where each move leads, and each board that is refused, in order.
std::vector<Position> behaviourOf(const Setup& setup, Rule rule) {
  // The rule's texts do not rest on its practice, so that cannot stand in for an example.
  rule.practice.clear();
  Diagnostics diagnostics;
  Prover prover = proverFor(setup);
  const PlayedRule played = replayRule(prover, rule, diagnostics);
  std::vector<Position> behaviour(diagnostics.size());
  // A team's option may change only what is said of a move, as a handicap in points does.
  for (const Outcome& outcome :
       setup.game->description.takesPlayer ? ruleSamples({played}) : std::vector<Outcome>()) {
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
  // An engine that is like a built-in one may well play one set of rules, whatever it is handed.
  // Whether the boards show an option does not depend on that.
  const Engine& engine = setup.own && setup.own->like ? *setup.own->like : *setup.engine;
  const auto behaviourUnder = [&](const Values& options) {
    const auto game = createGame(engine, options);
    return game ? std::optional(behaviourOf({.engine = setup.engine,
                                             .options = options,
                                             .proofNodes = setup.proofNodes,
                                             .game = *game,
                                             .proofs = setup.proofs},
                                            *rule.source))
                : std::nullopt;
  };
  const auto behaviour = behaviourUnder(setup.options);
  auto values = alternativesTo(option, valueOf(setup.options, option.name));
  std::erase_if(values, [&](const Value& value) {
    return behaviourUnder(withValue(setup.options, option.name, value)) != behaviour;
  });
  return values;
}

} // namespace mangala
