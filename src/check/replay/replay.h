#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

namespace mangala {

/// A prover for the setup's game, with the budget from `proofNodes`. The game must be valid.
Prover proverFor(const Setup& setup);

/// One prover for each of the setup's threads.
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

/// The course with a gap in place of every board.
PlayedCourse unplayedCourse(const Course& course);

/// Plays every board of the course, on the setup's threads. Returns nothing if an external engine
/// has crashed or hung.
std::optional<PlayedCourse> replayCourse(const Setup& setup, const Course& course,
                                         Diagnostics& diagnostics);

/// Plays each example of the rule, and every legal move of its lessons.
PlayedRule replayRule(Prover& prover, const Rule& rule, Diagnostics& diagnostics);
PlayedLesson replayLesson(Prover& prover, const Lesson& lesson, Diagnostics& diagnostics);

/// Tries every legal move at every turn of the lesson, whose tasks must be valid. If a scripted
/// reply is illegal or a proof is too large, this reports an error and returns a lesson without a
/// position.
PlayedLesson playOut(Prover& prover, const Lesson& lesson, const Position& position,
                     Diagnostics& diagnostics);

Diagnostic overBudget(const Prover& prover, const Span& task);
Diagnostic unproved(const Prover::Unproved& claim, const Span& task);

/// Fills in `Attempt::line` for the lesson. For a task about perfect play, the line is best play to
/// the end of the game. For any other failing move, the line is the opponent's win in one, if there
/// is one.
void addContinuations(Prover& prover, PlayedLesson& lesson);

} // namespace mangala
