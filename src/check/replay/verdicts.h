#pragma once

#include "check/replay/played.h"

#include <array>

/// Verdicts that are right by the task, and that a learner would call wrong.
namespace mangala {

/// The learner's moves from the lesson's board, up to the one in question.
using Line = std::vector<const Attempt*>;

/// Whether the condition is about who wins, now or under perfect play.
bool asksAboutResult(const Condition& task);

/// A passing move that loses, or needlessly lets the opponent win with their next move, in a task
/// that does not ask about the result; empty if there is none.
Line praisedLoss(const Game& game, const PlayedLesson& lesson);

/// A failing move that wins, or leaves the learner too far ahead to be caught.
Line refusedWin(const Game& game, const PlayedLesson& lesson);

inline constexpr std::array<std::string_view, 3> difficulties{"easy", "medium", "hard"};

/// By the chance that random moves solve the lesson, which counts for a third if the first move
/// that scores most is wrong.
std::string_view difficultyOf(const Game& game, const PlayedLesson& lesson);

} // namespace mangala
