#include "check/replay/verdicts.h"

#include "engine/lead.h"
#include "engine/search/win_finder.h"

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
bool handsOverTheGame(const Game& game, const Attempt& attempt, WinFinder& wins) {
  const Position& before = attempt.outcome.before;
  // A win that is missed after another move would raise a false alarm, so that search has no limit.
  WinFinder surely(game, std::numeric_limits<std::size_t>::max());
  return attempt.next.empty() && wins.isLostAtOnce(attempt.reached(), before.mover) &&
         !std::ranges::all_of(game.movesToPlay(before), [&](auto& move) {
           return surely.isLostAtOnce(game.next(before, move), before.mover);
         });
}

} // namespace

bool asksAboutResult(const Condition& task) {
  return testsFact(task, "result") || testsFact(task, "perfectPlay") || testsFact(task, "best");
}

Line praisedLoss(const Game& game, const PlayedLesson& lesson) {
  constexpr std::size_t mostRepliesATurn = 10'000;
  std::map<Position, WinFinder> winsByTurn;
  const auto winsAfter = [&](const Attempt& attempt) -> WinFinder& {
    return winsByTurn.try_emplace(attempt.outcome.before, game, mostRepliesATurn).first->second;
  };
  return findLine(lesson, lesson.attempts, 0, [&](const Attempt& attempt, const Condition& task) {
    const auto winner = attempt.last().after.winner;
    const bool hasLost = winner && winner != nobody && winner != attempt.outcome.before.mover;
    return attempt.passes && !asksAboutResult(task) &&
           (hasLost ||
            (task != Condition() && handsOverTheGame(game, attempt, winsAfter(attempt))));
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
