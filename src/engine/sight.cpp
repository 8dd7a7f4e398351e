#include "engine/sight.h"

#include "base/hash.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

namespace mangala {

Choices choicesAt(const Game& game, const Position& position) {
  if (!position.awaitsChance) {
    Choices choices{game.legalMoves(position)};
    std::ranges::sort(choices.moves);
    return choices;
  }
  auto outcomes = game.chanceOutcomes(position);
  std::ranges::sort(outcomes, {}, &WeightedMove::move);
  int divisor = 0;
  for (const WeightedMove& outcome : outcomes) {
    divisor = std::gcd(divisor, outcome.weight);
  }
  Choices choices{namesOf(outcomes, &WeightedMove::move)};
  if (std::ranges::any_of(outcomes, [&](auto& outcome) { return outcome.weight != divisor; })) {
    for (const WeightedMove& outcome : outcomes) {
      choices.weights.push_back(outcome.weight / divisor);
    }
  }
  return choices;
}

void abridge(Choices& choices) {
  const std::string all =
      fmt::format("{}\n{}", fmt::join(choices.moves, "\n"), fmt::join(choices.weights, " "));
  choices.digest = fmt::format("{} {}", choices.moves.size(), shortHash(all));
  choices.moves = Names();
  choices.weights.clear();
}

void probe(const Game& game, const Position& position, std::vector<Move> moves, Choices& choices) {
  std::ranges::sort(moves);
  moves.erase(std::ranges::unique(moves).begin(), moves.end());
  for (Move& move : moves) {
    (game.tryMove(position, move) ? choices.accepted : choices.refused).push_back(std::move(move));
  }
}

Sight sightOf(const Game& game, const Position& position) {
  return {position.mover,       position.awaitsChance,      position.winner,
          game.score(position), seenPieces(game, position), choicesAt(game, position)};
}

void prefetchSights(const Game& game, std::vector<PlannedMoves> planned) {
  if (!game.isExternal()) {
    return;
  }
  game.prefetch(planned);
  std::vector<PlannedMoves> afterwards;
  for (PlannedMoves& each : planned) {
    std::erase_if(each.moves, [&](const Move& move) {
      const auto outcome = game.tryMove(each.position, move);
      if (outcome && !outcome->after.isOver() && game.hasSecrets()) {
        afterwards.push_back({outcome->after});
      }
      return !outcome;
    });
    // In a game with secrets, only the players' views are drawn.
    each.use = game.hasSecrets() ? MoveUse::played : MoveUse::seen;
  }
  std::ranges::move(afterwards, std::back_inserter(planned));
  game.prefetch(planned);
}

} // namespace mangala
