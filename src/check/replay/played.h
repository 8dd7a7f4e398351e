#pragma once

#include "pack/pack.h"

/// A pack's boards once they are played. Each points into its source.
namespace mangala {

struct PlayedExample {
  const Example* source = nullptr;
  /// Absent if the example cannot be played, which has been reported.
  std::optional<Outcome> outcome;
};

struct ForbiddenExample {
  Position position;
  ForbiddenMove move;
};

/// One legal move of a lesson, and what follows it.
struct Attempt {
  Outcome outcome;
  /// It meets the task, or keeps it within reach.
  bool passes = false;
  /// The opponent's moves in answer. After a failing move, the defence that refutes it.
  std::vector<Outcome> replies;
  /// The learner's next moves, if the lesson goes on.
  std::vector<Attempt> next;
  /// Where the lesson stops, what would follow the replies. Empty until `addLines`.
  std::vector<Outcome> line{};

  /// The last move before the learner's next turn, or the end.
  const Outcome& last() const { return replies.empty() ? outcome : replies.back(); }
  const Position& reached() const { return last().after; }
};

/// The learner's moves that finish a lesson soonest from this turn. Empty if none does.
std::vector<const Attempt*> shortestSolution(const std::vector<Attempt>& turn);

/// The same, starting with this passing move.
std::vector<const Attempt*> solutionFrom(const Attempt& attempt);

struct PlayedLesson {
  const Lesson* source = nullptr;
  /// Absent if the lesson cannot be played, which has been reported.
  std::optional<Position> position;
  std::vector<Attempt> attempts;
  /// The fewest moves that finish it against the best defence; 0 if none are known to.
  int par = 0;
  /// For a lesson that does not work: the nearest board, and the least `within`, with which it
  /// would.
  std::optional<Position> workingBoard;
  std::optional<int> workingWithin;

  /// `depth` is how many moves the learner has made.
  const Task& task(std::size_t depth = 0) const { return *source->taskAt(depth).value; }
  /// The learner's first moves that pass, or those that fail.
  std::vector<const Attempt*> firstMoves(bool passing) const;
  /// Every move of the learner's that passes, at any turn.
  std::vector<const Attempt*> everyPass() const;

  /// Whether that turn ends the lesson, so that a move's own facts can judge it.
  bool judgesByFacts(std::size_t depth) const {
    return !source->within && depth + 1 == source->moves();
  }

  bool isSolvable() const;
  bool hasFailingMove() const;
  /// Why it needs no failing move; empty if it needs one.
  std::string excuseForNoFailure() const;
  bool works() const { return isSolvable() && (hasFailingMove() || !excuseForNoFailure().empty()); }
};

struct PlayedRule {
  const Rule* source = nullptr;
  std::vector<PlayedExample> examples;
  /// Each is absent if no rule forbids it, which has been reported.
  std::vector<std::optional<ForbiddenExample>> forbidden;
  std::optional<PlayedLesson> lesson;
  std::vector<PlayedLesson> practice{};

  /// The lesson, then the practice.
  std::vector<const PlayedLesson*> lessons() const;
};

} // namespace mangala
