#pragma once

#include "check/replay/played.h"

#include <array>

/// Finds verdicts that follow from the task, but that a learner would call wrong.
namespace mangala {

/// The learner's moves from the lesson's board, ending with the move in question.
using Line = std::vector<const Attempt*>;

/// Whether the condition is about who wins, now or under perfect play.
bool asksAboutResult(const Condition& task);

/// Finds a passing move that loses, or that needlessly lets the opponent win with their next move.
/// Tasks about the result are exempt. Returns an empty line if there is no such move.
Line praisedLoss(const Game& game, const PlayedLesson& lesson);

/// Finds a failing move that wins, or that puts the learner too far ahead to be caught.
Line refusedWin(const Game& game, const PlayedLesson& lesson);

/// A failing move after which the learner wins whatever the opponent does.
struct ForcedWin {
  /// Empty if there is no such move.
  Line line{};
  /// How many more moves the learner must make.
  int moves = 0;
};

/// Finds a failing move that forces a win with no further move of the learner's. If the task is to
/// win `within` some moves, the learner may also use the moves that are left.
ForcedWin refusedForcedWin(const Game& game, const PlayedLesson& lesson);

/// In a game that is won by a count, finds a failing move that forces a win later, where a puzzle
/// of one move asks for nothing but a win. In other games, such as chess, a win in one is a usual
/// puzzle whatever else wins.
ForcedWin slowerWin(const Game& game, const PlayedLesson& puzzle);

/// Whether the lesson has neither a praised loss nor a refused win.
bool hasFairVerdicts(const Game& game, const PlayedLesson& lesson);

inline constexpr std::array<std::string_view, 3> difficulties{"easy", "medium", "hard"};

/// Grades a lesson by the probability that random moves solve it. The probability is divided by
/// three if the first move that scores most is wrong.
std::string_view difficultyOf(const Game& game, const PlayedLesson& lesson);

} // namespace mangala
