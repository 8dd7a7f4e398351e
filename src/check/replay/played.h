#pragma once

#include "pack/pack.h"

/// The results of playing a pack's boards. Each `source` points at the part of the pack that was
/// played.
namespace mangala {

struct PlayedExample {
  const Example* source = nullptr;
  /// Absent if the example cannot be played. An error has then been reported.
  std::optional<Outcome> outcome;
};

struct ForbiddenExample {
  Position position;
  ForbiddenMove move;
};

/// One legal move of a lesson, and what follows it.
struct Attempt {
  Outcome outcome;
  /// The move meets the task, or keeps the task within reach.
  bool passes = false;
  /// The opponent's replies. After a failing move, they are the defence that refutes it.
  std::vector<Outcome> replies;
  /// The learner's legal moves at their next turn, if the lesson continues.
  std::vector<Attempt> next;
  /// How the game would continue after the lesson stops. It is empty until `addContinuations` runs.
  std::vector<Outcome> line{};
  /// The task of this move's turn. `PlayedLesson::setAttempts` fills it in.
  const Condition* task = nullptr;

  /// The last move before the learner's next turn, or before the end of the game.
  const Outcome& last() const { return replies.empty() ? outcome : replies.back(); }
  const Position& reached() const { return last().after; }
};

/// The shortest sequence of the learner's moves that finishes the lesson from this turn. It is
/// empty if there is none.
std::vector<const Attempt*> shortestSolution(const std::vector<Attempt>& turn);

/// The shortest solution that starts with this passing move.
std::vector<const Attempt*> solutionFrom(const Attempt& attempt);

struct PlayedLesson {
  const Lesson* source = nullptr;
  /// Absent if the lesson cannot be played. An error has then been reported.
  std::optional<Position> position;
  std::vector<Attempt> attempts;
  /// The fewest moves that finish the lesson against the best defence, or 0 if no solution is
  /// known.
  int par = 0;
  /// Suggestions for a broken lesson: the nearest board, and the smallest `within`, that would make
  /// it work.
  std::optional<Position> workingBoard;
  std::optional<int> workingWithin;

  /// Takes the tree of moves, and gives each move the task of its turn.
  void setAttempts(std::vector<Attempt> tree);

  /// `depth` is how many moves the learner has made.
  const Task& task(std::size_t depth = 0) const { return *source->taskAt(depth).value; }
  /// The learner's first moves that pass, or those that fail.
  std::vector<const Attempt*> firstMoves(bool passing) const;
  /// Every passing move of the learner, at any turn.
  std::vector<const Attempt*> everyPass() const;

  /// Whether the turn at this depth ends the lesson, so that a move's facts alone decide whether it
  /// passes.
  bool judgesByFacts(std::size_t depth) const {
    return !source->within && depth + 1 == source->moves();
  }

  bool isSolvable() const;
  bool hasFailingMove() const;
  /// The reason why this lesson needs no failing move, or empty if it needs one.
  std::string whyNoMoveFails() const;
  bool works() const { return isSolvable() && (hasFailingMove() || !whyNoMoveFails().empty()); }
};

struct PlayedRule {
  const Rule* source = nullptr;
  std::vector<PlayedExample> examples;
  /// An entry is absent if its move turned out not to be forbidden. An error has then been
  /// reported.
  std::vector<std::optional<ForbiddenExample>> forbidden;
  std::optional<PlayedLesson> lesson;
  std::vector<PlayedLesson> practice{};

  /// The rule's lesson, followed by its practice exercises.
  std::vector<const PlayedLesson*> lessons() const;
};

/// Pointers to every lesson of a `PlayedCourse` or a `Tutorial`: each rule's lesson and practice,
/// and then the puzzles.
template <class Played> auto lessonsIn(Played& played) {
  std::vector<decltype(played.puzzles.data())> lessons;
  const auto add = [&](auto& lesson) { lessons.push_back(&lesson); };
  for (auto& rule : played.rules) {
    if (rule.lesson) {
      add(*rule.lesson);
    }
    std::ranges::for_each(rule.practice, add);
  }
  std::ranges::for_each(played.puzzles, add);
  return lessons;
}

} // namespace mangala
