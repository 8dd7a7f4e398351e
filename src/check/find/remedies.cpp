#include "check/find/remedies.h"

#include "check/replay/replay.h"
#include "check/replay/verdicts.h"
#include "engine/search/forcing.h"

#include <deque>
#include <set>

namespace mangala {

std::optional<Position> nearestWorkingBoard(const Game& game, const PlayedLesson& lesson) {
  const std::size_t mostBoards = 5000 / game.costOfAMove();
  const std::uint64_t mostNodes = 500'000 / game.costOfAMove();
  Prover prover(game, mostNodes);
  std::deque<Position> queue{lesson.position.value()};
  std::set<Position> seen(queue.begin(), queue.end());
  for (std::uint64_t spent = 0; !queue.empty(); queue.pop_front()) {
    for (const auto& position : game.neighbours(queue.front())) {
      if (seen.size() > mostBoards || spent > mostNodes) {
        return std::nullopt;
      }
      if (seen.insert(position).second) {
        Diagnostics ignored;
        const PlayedLesson played = playOut(prover, *lesson.source, position, ignored);
        if (played.position && played.isSolvable() && played.hasFailingMove() &&
            hasFairVerdicts(game, played)) {
          return position;
        }
        spent += prover.spent();
        queue.push_back(position);
      }
    }
  }
  return std::nullopt;
}

std::optional<int> leastWorkingWithin(const Game& game, const PlayedLesson& lesson) {
  if (!lesson.source->within || lesson.par > 0) {
    return std::nullopt;
  }
  const Position& position = lesson.position.value();
  Prover prover(game, 200'000 / game.costOfAMove());
  try {
    return Forcing(prover, lesson.task().condition.value(), position.mover)
        .par(position, lesson.source->within->value + 2);
  } catch (const Prover::OverBudget&) {
    return std::nullopt;
  } catch (const Prover::Unproved&) {
    return std::nullopt;
  }
}

} // namespace mangala
