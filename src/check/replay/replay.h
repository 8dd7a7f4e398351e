#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

namespace mangala {

/// For the game of a valid setup, with its budget.
Prover proverFor(const Setup& setup);

/// One for each of a setup's threads.
class Provers {
public:
  explicit Provers(const Setup& setup);
  Prover& on(int thread) { return *provers_.at(thread); }

private:
  std::vector<std::unique_ptr<Prover>> provers_;
};

struct PlayedCourse {
  std::vector<PlayedRule> rules;
  std::vector<PlayedLesson> puzzles;
};

/// Every board of the course, on the setup's threads.
PlayedCourse replayCourse(const Setup& setup, const Course& course, Diagnostics& diagnostics);

/// Plays each example, and every legal move of the lesson.
PlayedRule replayRule(Prover& prover, const Rule& rule, Diagnostics& diagnostics);
PlayedLesson replayLesson(Prover& prover, const Lesson& lesson, Diagnostics& diagnostics);

/// Tries every legal move, at every turn of the lesson. Its tasks must be valid. If a reply cannot
/// be played or a proof is too large, that is reported and the result has no position.
PlayedLesson playOut(Prover& prover, const Lesson& lesson, const Position& position,
                     Diagnostics& diagnostics);

Diagnostic overBudget(const Prover& prover, const Span& task);
Diagnostic unproved(const Prover::Unproved& claim, const Span& task);

} // namespace mangala
