#include "check/replay/verdicts.h"

#include "engine/lead.h"

namespace mangala {
namespace {

/// The first line whose last move meets the test. The test also gets the task of that move's turn.
template <class Test>
Line findLine(const PlayedLesson& lesson, const std::vector<Attempt>& attempts, std::size_t depth,
              const Test& test) {
  for (const auto& attempt : attempts) {
    if (test(attempt, lesson.task(depth).condition.value())) {
      return {&attempt};
    }
    if (Line line = attempt.next.empty() ? Line() : findLine(lesson, attempt.next, depth + 1, test);
        !line.empty()) {
      line.insert(line.begin(), &attempt);
      return line;
    }
  }
  return {};
}

/// Whether the lesson stops where the opponent can win at once, although another move would have
/// prevented that.
bool handsOverTheGame(const Game& game, const Attempt& attempt) {
  const Position& before = attempt.outcome.before;
  const auto isLost = [&](const Position& position) {
    return isLostAtOnce(game, position, before.mover);
  };
  return attempt.next.empty() && isLost(attempt.reached()) &&
         !std::ranges::all_of(game.movesToPlay(before),
                              [&](auto& move) { return isLost(game.next(before, move)); });
}

} // namespace

bool asksAboutResult(const Condition& task) {
  return testsFact(task, "result") || testsFact(task, "perfectPlay") || testsFact(task, "best");
}

Line praisedLoss(const Game& game, const PlayedLesson& lesson) {
  return findLine(lesson, lesson.attempts, 0, [&](const Attempt& attempt, const Condition& task) {
    const auto winner = attempt.last().after.winner;
    const bool hasLost = winner && winner != nobody && winner != attempt.outcome.before.mover;
    return attempt.passes && !asksAboutResult(task) &&
           (hasLost || (task != Condition() && handsOverTheGame(game, attempt)));
  });
}

Line refusedWin(const Game& game, const PlayedLesson& lesson) {
  return findLine(lesson, lesson.attempts, 0, [&](const Attempt& attempt, const Condition& task) {
    const Player learner = attempt.outcome.before.mover;
    if (attempt.passes || attempt.last().after.winner == learner) {
      return !attempt.passes;
    }
    // If the learner had already won before the move, refusing it is wrong only when the task is to
    // win.
    return isAheadForGood(game, attempt.outcome.after, learner) &&
           (testsFact(task, "result") || !isAheadForGood(game, attempt.outcome.before, learner));
  });
}

} // namespace mangala
