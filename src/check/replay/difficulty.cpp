#include "check/replay/verdicts.h"
#include "engine/lead.h"

#include <algorithm>

namespace mangala {
namespace {

double chanceOfLuck(const Game& game, const std::vector<Attempt>& attempts) {
  // Assume that a learner considers about six moves, or every puzzle with dozens of moves would
  // count as hard. With hundreds of moves, the right one is harder to notice, so the number grows.
  const std::size_t mostWeighed =
      std::max<std::size_t>(6, game.hasManyMoves() ? attempts.size() / 25 : 0);
  double sum = 0;
  for (const auto& attempt : attempts) {
    if (attempt.passes) {
      sum += attempt.next.empty() ? 1 : chanceOfLuck(game, attempt.next);
    }
  }
  return std::min(1.0, sum / static_cast<double>(std::min(attempts.size(), mostWeighed)));
}

} // namespace

std::string_view difficultyOf(const Game& game, const PlayedLesson& lesson) {
  const Attempt& greediest =
      *std::ranges::max_element(lesson.attempts, {}, [&](const Attempt& attempt) {
        return std::pair(leadOf(game, attempt.outcome.after, attempt.outcome.before.mover),
                         attempt.passes);
      });
  const double chance = chanceOfLuck(game, lesson.attempts) / (greediest.passes ? 1 : 3);
  if (chance > 0.15) {
    return "easy";
  }
  return chance > 0.06 ? "medium" : "hard";
}

} // namespace mangala
