#pragma once

#include "content/pack.h"

namespace mangala {

struct PlayedExample {
  const Example* source = nullptr;
  /// Absent if the example cannot be played, which has been reported.
  std::optional<Outcome> outcome;
};

/// One legal move of a lesson.
struct Attempt {
  Outcome outcome;
  bool passes = false;
};

struct PlayedLesson {
  const Lesson* source = nullptr;
  /// Absent if the board or the task is wrong, which has been reported.
  std::optional<Position> position;
  std::vector<Attempt> attempts;

  const Task& task() const;
  std::vector<const Attempt*> those(bool passing) const;
};

struct PlayedRule {
  const Rule* source = nullptr;
  std::vector<PlayedExample> examples;
  std::optional<PlayedLesson> lesson;
};

/// Plays each example, and every legal move of the lesson. The results point into their sources.
PlayedRule replayRule(const Game& game, const Rule& rule, Diagnostics& diagnostics);
PlayedLesson replayLesson(const Game& game, const Lesson& lesson, Diagnostics& diagnostics);

} // namespace mangala
