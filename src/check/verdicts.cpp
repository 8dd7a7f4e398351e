#include "check/replay/verdicts.h"

#include "check/checks.h"
#include "engine/lead.h"
#include "engine/outcome_json.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// For example, "in the lesson `x`, after 5 7, index 2 (pit 3)".
std::string describeLine(const Game& game, const PlayedLesson& lesson, const Line& line) {
  Names moves;
  for (const Attempt* attempt : std::span(line).first(line.size() - 1)) {
    moves.push_back(attempt->outcome.move);
    for (const auto& reply : attempt->replies) {
      moves.push_back(reply.move);
    }
  }
  return fmt::format("in the lesson {}, {}{}", quote(lesson.source->id),
                     moves.empty() ? "" : "after " + join(moves, " ") + ", ",
                     game.nameMove(line.back()->outcome.move));
}

void checkRefusedWins(const Game& game, const PlayedLesson& lesson, Diagnostics& diagnostics) {
  const auto report = [&](const Line& line, const std::string& effect) {
    diagnostics.push_back(
        {codes::refusedWin, lesson.source->taskAt(line.size() - 1).span,
         fmt::format("{} is called wrong, and {}", describeLine(game, lesson, line), effect),
         "change the board so that no other move wins, or let the task accept this one too\n" +
             howToSilence(codes::refusedWin, lesson.source->id)});
  };
  if (const Line line = refusedWin(game, lesson); !line.empty()) {
    const Attempt& attempt = *line.back();
    report(line, attempt.reached().isOver()
                     ? "wins the game " + scoreText(game, attempt.reached())
                     : "makes the win certain at " + scoreText(game, attempt.outcome.after));
  } else if (const ForcedWin win = refusedForcedWin(game, lesson); !win.line.empty()) {
    report(win.line, win.moves == 0
                         ? "wins whatever the opponent replies"
                         : "forces a win in time, with " + counted(win.moves, "more move"));
  }
}

void checkSlowerWin(const Game& game, const PlayedLesson& puzzle, Diagnostics& diagnostics) {
  // A win that needs no more moves is a refused win.
  if (const ForcedWin win = slowerWin(game, puzzle); win.moves > 0) {
    diagnostics.push_back(
        {codes::slowerWin, puzzle.source->taskAt(0).span,
         fmt::format("{} is called wrong, and forces a win with {}",
                     describeLine(game, puzzle, win.line), counted(win.moves, "more move")),
         "change the board, or allow more moves with `within`; if the task's text says to win at "
         "once, add `endsGame: true` to the task"});
  }
}

} // namespace

void checkVerdicts(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const PlayedLesson* lesson : tutorial.allLessons()) {
    if (!lesson->position || !lesson->works()) {
      continue;
    }
    const Game& game = tutorial.game();
    if (const Line line = praisedLoss(game, *lesson);
        !line.empty() && !line.back()->reached().isOver()) {
      const auto win = winningMove(game, line.back()->reached());
      diagnostics.push_back(
          {codes::praisedLoss, lesson->source->taskAt(line.size() - 1).span,
           fmt::format("{} is praised, and lets the opponent win at once {}",
                       describeLine(game, *lesson, line),
                       win ? "with " + game.nameMove(*win) : "whatever is rolled"),
           "change the board, or make the task rule that move out\n" +
               howToSilence(codes::praisedLoss, lesson->source->id)});
    } else if (!line.empty()) {
      diagnostics.push_back(
          {codes::praisedLoss, lesson->source->taskAt(line.size() - 1).span,
           fmt::format("{} is praised, and loses the game {}", describeLine(game, *lesson, line),
                       scoreText(game, line.back()->reached())),
           "change the board, or add `not: { result: loss }` to the task; if losing is the point, "
           "add `result: loss`"});
    }
    checkRefusedWins(game, *lesson, diagnostics);
  }
  for (const PlayedLesson& puzzle : tutorial.puzzles) {
    if (puzzle.position && puzzle.works()) {
      checkSlowerWin(tutorial.game(), puzzle, diagnostics);
    }
  }
}

void checkDuplicates(const Tutorial& tutorial, Diagnostics& diagnostics) {
  std::map<std::pair<Position, Names>, const Lesson*> first;
  for (const PlayedLesson* lesson : tutorial.allLessons()) {
    if (!lesson->position) {
      continue;
    }
    Names tasks;
    for (const TaskUse* use : lesson->source->tasks()) {
      tasks.push_back(canonicalText(use->value->condition.value()));
    }
    const auto [other, isNew] = first.emplace(std::pair(*lesson->position, tasks), lesson->source);
    if (!isNew) {
      const Span& earlier = other->second->fullSpan;
      diagnostics.push_back({codes::duplicatePuzzle, lesson->source->fullSpan,
                             fmt::format("{} has the board, player and task of {}",
                                         quote(lesson->source->id), quote(other->second->id)),
                             fmt::format("that is at {}:{}; remove one, or change its board",
                                         earlier.source->name(), earlier.line())});
    }
  }
}

} // namespace mangala
