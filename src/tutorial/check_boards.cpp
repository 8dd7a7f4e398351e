#include "tutorial/checks.h"

#include <fmt/format.h>

namespace mangala {
namespace {

std::string nameOf(const Task& task) {
  return task.name.empty() ? "its condition" : quote(task.name);
}

/// What the move did, then the facts that the condition looks at.
std::string whatItDoes(const Game& game, const Outcome& outcome, const Condition& condition) {
  Names facts;
  for (const auto& tested : comparisons(condition)) {
    facts.push_back(
        fmt::format("{}: {}", tested.name, valueText(valueOf(outcome.facts, tested.name))));
  }
  return fmt::format("{} {} {{{}}}", game.nameMove(outcome.move), game.summarise(outcome),
                     join(facts));
}

std::string whatEachDoes(const Game& game, const PlayedLesson& lesson, const Condition& condition) {
  constexpr std::size_t mostListed = 12;
  std::string text =
      fmt::format("the task asks that {}; change it or the board, where", conditionText(condition));
  for (std::size_t i = 0; i < lesson.attempts.size(); ++i) {
    if (i == mostListed) {
      return text + fmt::format("\nand {} more", lesson.attempts.size() - i);
    }
    text += "\n" + whatItDoes(game, lesson.attempts[i].outcome, condition);
  }
  return text;
}

} // namespace

void checkExamples(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& rule : tutorial.rules) {
    for (const auto& [example, outcome] : rule.examples) {
      if (!outcome || !example->shows) {
        continue;
      }
      const Task& task = *example->shows->value;
      if (task.condition && !holds(*task.condition, outcome->facts)) {
        diagnostics.push_back(
            {codes::exampleMismatch, example->shows->span,
             "the example does not show " + nameOf(task),
             fmt::format("that asks that {}; change it, the board or the move, since\n{}",
                         conditionText(*task.condition),
                         whatItDoes(tutorial.game(), *outcome, *task.condition))});
      }
    }
  }
}

std::string excuseForNoFailure(const PlayedLesson& lesson) {
  if (lesson.task().condition == Condition()) {
    return "any move will do";
  }
  return lesson.attempts.size() == 1 ? "only one legal move" : "";
}

void checkLessons(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const PlayedLesson* lesson : tutorial.allLessons()) {
    if (!lesson->position) {
      continue;
    }
    const Task& task = lesson->task();
    const auto report = [&](Code code, std::string_view verb) {
      diagnostics.push_back({code, lesson->source->task.value().span,
                             fmt::format("no move {} {} in the lesson {}", verb, nameOf(task),
                                         quote(lesson->source->id)),
                             lesson->attempts.empty()
                                 ? "the game is over on this board; choose one where play goes on"
                                 : whatEachDoes(tutorial.game(), *lesson, task.condition.value())});
    };
    if (lesson->those(true).empty()) {
      report(codes::taskUnsolvable, "passes");
    } else if (lesson->those(false).empty() && excuseForNoFailure(*lesson).empty()) {
      report(codes::taskTrivial, "fails");
    }
  }
}

} // namespace mangala
