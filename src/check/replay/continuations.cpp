#include "check/replay/proof_cache.h"
#include "check/replay/replay.h"
#include "engine/search/win_finder.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Best play to the end of the game. Returns an empty line if the budget runs out, because half a
/// line has no final score.
std::vector<Outcome> perfectLine(Prover& prover, Position position) {
  // Limit the length, because a game whose positions repeat could go on for ever.
  constexpr std::size_t longest = 200;
  std::vector<Outcome> line;
  try {
    while (!position.isOver() && line.size() < longest) {
      line.push_back(prover.game().play(position, prover.naturalMove(position)));
      position = line.back().after;
    }
  } catch (const Prover::OverBudget&) {
    prover.begin();
  }
  return position.isOver() ? line : std::vector<Outcome>();
}

void addContinuationsAt(Prover& prover, const PlayedLesson& lesson, std::vector<Attempt>& turn,
                        std::size_t depth) {
  const bool isProved = needsPerfectPlay(lesson.task(depth).condition.value());
  // In a turn of up to 100 moves, as in most games, every reply to every move is tried.
  constexpr std::size_t usualTurn = 100;
  WinFinder wins(prover.game(), turn.size() <= usualTurn ? usualTurn * usualTurn : 0);
  for (Attempt& attempt : turn) {
    const Position& reached = attempt.reached();
    if (!attempt.next.empty()) {
      addContinuationsAt(prover, lesson, attempt.next, depth + 1);
    } else if (isProved) {
      attempt.line = perfectLine(prover, reached);
    } else if (!attempt.passes &&
               !prover.game().teams().areTogether(reached.mover, attempt.outcome.before.mover)) {
      if (const auto win = wins.winningMove(reached)) {
        attempt.line = {prover.game().play(reached, *win)};
      }
    }
  }
}

} // namespace

void addContinuations(Prover& prover, PlayedLesson& lesson) {
  const auto prove = [&] {
    prover.begin();
    addContinuationsAt(prover, lesson, lesson.attempts, 0);
    return ProvedTree{std::move(lesson.attempts)};
  };
  const bool needsSolver = std::ranges::any_of(lesson.source->tasks(), [](const TaskUse* task) {
    return needsPerfectPlay(task->value->condition.value());
  });
  lesson.setAttempts((needsSolver ? cachedProof(prover, lesson.position.value(),
                                                {{"linesOf", claimOf(*lesson.source)}}, prove)
                                  : prove())
                         .attempts);
}

} // namespace mangala
