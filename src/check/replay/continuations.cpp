#include "check/replay/continuations.h"

#include "check/replay/proof_cache.h"
#include "engine/lead.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Empty if it does not fit the budget, since half a line has no final score.
std::vector<Outcome> perfectLine(Prover& prover, Position position) {
  // A game in which positions repeat could go round for ever.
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

void addLinesAt(Prover& prover, const PlayedLesson& lesson, std::vector<Attempt>& turn,
                std::size_t depth) {
  const bool isProved = needsPerfectPlay(lesson.task(depth).condition.value());
  for (Attempt& attempt : turn) {
    const Position& reached = attempt.reached();
    if (!attempt.next.empty()) {
      addLinesAt(prover, lesson, attempt.next, depth + 1);
    } else if (isProved) {
      attempt.line = perfectLine(prover, reached);
    } else if (!attempt.passes && reached.mover != attempt.outcome.before.mover) {
      if (const auto win = winningMove(prover.game(), reached)) {
        attempt.line = {prover.game().play(reached, *win)};
      }
    }
  }
}

} // namespace

void addLines(Prover& prover, PlayedLesson& lesson) {
  const auto prove = [&] {
    prover.begin();
    addLinesAt(prover, lesson, lesson.attempts, 0);
    return Proved{std::move(lesson.attempts)};
  };
  const bool takesSolver = std::ranges::any_of(lesson.source->tasks(), [](const TaskUse* task) {
    return needsPerfectPlay(task->value->condition.value());
  });
  lesson.attempts = (takesSolver ? remembered(prover, lesson.position.value(),
                                              {{"linesOf", claimOf(*lesson.source)}}, prove)
                                 : prove())
                        .attempts;
}

} // namespace mangala
