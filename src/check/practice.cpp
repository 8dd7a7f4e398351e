#include "check/checks.h"
#include "check/replay/verdicts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::ptrdiff_t levelOf(const Game& game, const PlayedLesson& lesson) {
  return std::ranges::find(difficulties, difficultyOf(game, lesson)) - difficulties.begin();
}

/// Says what makes an exercise poor practice, if anything. `previous` is the rule's last working
/// exercise before it, or null.
std::optional<Failure> weaknessOf(const Game& game, const PlayedRule& rule,
                                  const PlayedLesson& exercise, const PlayedLesson* previous) {
  if (!exercise.hasFailingMove()) {
    return Failure{"cannot be failed: " + exercise.whyNoMoveFails(),
                   "practice should test the learner; give it a move that fails"};
  }
  if (std::ranges::any_of(rule.examples, [&](const PlayedExample& example) {
        return example.outcome && example.outcome->before == exercise.position;
      })) {
    return Failure{"is on the board of one of its rule's examples",
                   "the learner has seen that played; `mangala find` gives other boards"};
  }
  if (previous != nullptr && levelOf(game, exercise) < levelOf(game, *previous)) {
    return Failure{fmt::format("is {}, and comes after {}, which is {}",
                               difficultyOf(game, exercise), quote(previous->source->id),
                               difficultyOf(game, *previous)),
                   "put a rule's exercises in order, from easy to hard"};
  }
  return std::nullopt;
}

} // namespace

void checkPractice(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const PlayedRule& rule : tutorial.rules) {
    const PlayedLesson* previous = nullptr;
    for (const PlayedLesson& exercise : rule.practice) {
      if (!exercise.position || !exercise.works()) {
        continue;
      }
      if (const auto weakness = weaknessOf(tutorial.game(), rule, exercise, previous)) {
        diagnostics.push_back(
            {codes::weakPractice, exercise.source->board.value().span,
             fmt::format("the exercise {} {}", quote(exercise.source->id), weakness->message),
             weakness->help});
      }
      previous = &exercise;
    }
  }
}

} // namespace mangala
