#include "check/checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::string nameOf(const Task& task) {
  return task.name.empty() ? "its condition" : quote(task.name);
}

/// Describes a move, followed by the facts that the condition uses.
std::string whatItDoes(const Game& game, const Outcome& outcome, const Condition& condition) {
  return fmt::format("{} {} {{{}}}", game.nameMove(outcome.move), game.summarise(outcome),
                     testedFactsText(condition, outcome.facts));
}

std::string movesOf(const std::vector<Outcome>& outcomes) {
  return join(namesOf(outcomes, &Outcome::move), " ");
}

std::string whatEachDoes(const Game& game, const std::vector<Attempt>& attempts,
                         const Condition& condition, bool hasMovesLeft) {
  constexpr std::size_t mostListed = 12;
  std::string text =
      fmt::format("the task asks that {}; change it or the board, where", conditionText(condition));
  for (std::size_t i = 0; i < attempts.size(); ++i) {
    if (i == mostListed) {
      return text + fmt::format("\nand {} more", attempts.size() - i);
    }
    text += "\n" + whatItDoes(game, attempts[i].outcome, condition);
    if (!attempts[i].passes && !attempts[i].replies.empty()) {
      text += ", and is refuted by " + movesOf(attempts[i].replies);
    } else if (!attempts[i].passes && hasMovesLeft && !attempts[i].reached().isOver()) {
      text += ", and no move after it works in time";
    }
  }
  return text;
}

/// A turn of a lesson, and the moves of both sides that lead to it.
struct Turn {
  const std::vector<Attempt>* attempts = nullptr;
  std::size_t depth = 0;
  std::string line;
};

std::optional<Turn> turnWithNoPass(const Turn& turn) {
  if (std::ranges::none_of(*turn.attempts, &Attempt::passes)) {
    return turn;
  }
  for (const auto& attempt : *turn.attempts) {
    const std::string line(
        trim(fmt::format("{} {} {}", turn.line, attempt.outcome.move, movesOf(attempt.replies))));
    if (auto found = attempt.next.empty() ? std::nullopt
                                          : turnWithNoPass({&attempt.next, turn.depth + 1, line})) {
      return found;
    }
  }
  return std::nullopt;
}

Diagnostic whyItDoesNotWork(const Game& game, const PlayedLesson& lesson) {
  const auto stuck = turnWithNoPass({&lesson.attempts});
  const Turn turn = stuck.value_or(Turn{&lesson.attempts});
  const Task& task = lesson.task(turn.depth);
  const auto& within = lesson.source->within;
  std::string message = fmt::format("no move {} {}", stuck ? "passes" : "fails", nameOf(task));
  if (stuck && within) {
    message =
        fmt::format("{} cannot be forced within {}", nameOf(task), counted(within->value, "move"));
  }
  message += fmt::format(" in the lesson {}{}", quote(lesson.source->id),
                         turn.line.empty() ? "" : ", after " + turn.line);
  std::string help =
      lesson.attempts.empty()
          ? "the game is over on this board; choose one where play goes on"
          : whatEachDoes(game, *turn.attempts, task.condition.value(), within && within->value > 1);
  if (lesson.workingWithin) {
    help += fmt::format("\nit can be forced with `within: {}`", *lesson.workingWithin);
  }
  if (lesson.workingBoard) {
    help +=
        "\nthe nearest board that works is " + compactJson(game.writeBoard(*lesson.workingBoard));
  }
  if (game.hasUnlistedMoves() && !lesson.attempts.empty()) {
    return {codes::unprovedTask, lesson.source->taskAt(turn.depth).span,
            "this is unproved: of the moves that the engine lists, " + message, help};
  }
  return {stuck ? codes::taskUnsolvable : codes::taskTrivial,
          stuck && within ? within->span : lesson.source->taskAt(turn.depth).span, message, help};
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

void checkLessons(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const PlayedLesson* lesson : tutorial.allLessons()) {
    if (lesson->position && !lesson->works()) {
      diagnostics.push_back(whyItDoesNotWork(tutorial.game(), *lesson));
    }
  }
}

} // namespace mangala
