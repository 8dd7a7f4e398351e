#include "tutorial/replay.h"

#include "game/record.h"

namespace mangala {
namespace {

std::optional<Position> setUp(const Game& game, const std::optional<BoardText>& board,
                              Diagnostics& diagnostics) {
  if (!board) {
    return std::nullopt;
  }
  const auto position = parsePosition(game, board->text, board->player);
  if (!position) {
    diagnostics.push_back(diagnose(codes::badBoard, board->span, position.failure()));
    return std::nullopt;
  }
  // Such a board can still be played, and may have more wrong with it.
  if (const auto failure = game.checkMaterial(*position)) {
    diagnostics.push_back(diagnose(codes::stoneCount, board->span, *failure));
  }
  return *position;
}

PlayedExample replayExample(const Game& game, const Example& example, Diagnostics& diagnostics) {
  const auto position = setUp(game, example.board, diagnostics);
  if (!position || !example.move) {
    return {&example, std::nullopt};
  }
  const auto move = game.parseMove(*position, example.move->value);
  if (!move) {
    diagnostics.push_back(diagnose(codes::illegalMove, example.move->span, move.failure()));
    return {&example, std::nullopt};
  }
  return {&example, game.play(*position, *move)};
}

} // namespace

const Task& PlayedLesson::task() const {
  return *source->task.value().value;
}

std::vector<const Attempt*> PlayedLesson::those(bool passing) const {
  std::vector<const Attempt*> chosen;
  for (const auto& attempt : attempts) {
    if (attempt.passes == passing) {
      chosen.push_back(&attempt);
    }
  }
  return chosen;
}

PlayedLesson replayLesson(const Game& game, const Lesson& lesson, Diagnostics& diagnostics) {
  const auto position = setUp(game, lesson.board, diagnostics);
  if (!position || !lesson.task || !lesson.task->value->condition) {
    return {&lesson, std::nullopt, {}};
  }
  PlayedLesson played{&lesson, position, {}};
  const auto moves = game.legalMoves(*position);
  played.attempts.reserve(moves.size());
  for (const auto& move : moves) {
    Outcome outcome = game.play(*position, move);
    const bool passes = holds(*lesson.task->value->condition, outcome.facts);
    played.attempts.push_back({std::move(outcome), passes});
  }
  return played;
}

PlayedRule replayRule(const Game& game, const Rule& rule, Diagnostics& diagnostics) {
  PlayedRule played{&rule, {}, {}};
  for (const auto& example : rule.examples) {
    played.examples.push_back(replayExample(game, example, diagnostics));
  }
  if (rule.lesson) {
    played.lesson = replayLesson(game, *rule.lesson, diagnostics);
  }
  return played;
}

} // namespace mangala
