#include "tutorial/variations.h"

#include <algorithm>

namespace mangala {
namespace {

/// Where each move leads, and each board that is refused, in order.
std::vector<Position> behaviourOf(const Game& game, const Rule& rule) {
  Diagnostics diagnostics;
  const PlayedRule played = replayRule(game, rule, diagnostics);
  std::vector<Position> behaviour(diagnostics.size());
  for (const auto& example : played.examples) {
    behaviour.push_back(example.outcome ? example.outcome->after : Position());
  }
  if (played.lesson) {
    for (const auto& attempt : played.lesson->attempts) {
      behaviour.push_back(attempt.outcome.after);
    }
  }
  return behaviour;
}

} // namespace

std::vector<Value> unnoticedChanges(const Setup& setup, const PlayedRule& rule,
                                    const Field& option) {
  const auto behaviour = behaviourOf(*setup.game, *rule.source);
  auto values = alternativesTo(option, valueOf(setup.options, option.name));
  std::erase_if(values, [&](const Value& value) {
    const auto changed = setup.engine->create(withValue(setup.options, option.name, value));
    return !changed || behaviourOf(**changed, *rule.source) != behaviour;
  });
  return values;
}

} // namespace mangala
