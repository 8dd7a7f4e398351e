#include "checks/checks.h"

namespace mangala {
namespace {

/// Where each move leads, and each board that is refused, in order.
std::vector<Position> behaviourOf(const Setup& setup, const Rule& rule) {
  Diagnostics diagnostics;
  Prover prover = proverFor(setup);
  const PlayedRule played = replayRule(prover, rule, diagnostics);
  std::vector<Position> behaviour(diagnostics.size());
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
  const auto behaviour = behaviourOf(setup, *rule.source);
  auto values = alternativesTo(option, valueOf(setup.options, option.name));
  std::erase_if(values, [&](const Value& value) {
    const auto game = createGame(*setup.engine, withValue(setup.options, option.name, value));
    return !game ||
           behaviourOf({.proofNodes = setup.proofNodes, .game = *game}, *rule.source) != behaviour;
  });
  return values;
}

} // namespace mangala
