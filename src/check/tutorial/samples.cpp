#include "check/tutorial/samples.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

/// Up to eight items, evenly spaced.
template <class Item> std::vector<Item> spreadOf(const std::vector<Item>& items) {
  const std::size_t count = std::min<std::size_t>(items.size(), 8);
  std::vector<Item> some;
  for (std::size_t i = 0; i < count; ++i) {
    some.push_back(items[count > 1 ? i * (items.size() - 1) / (count - 1) : 0]);
  }
  return some;
}

} // namespace

std::vector<const Attempt*> sampleOf(const std::vector<Attempt>& turn) {
  std::vector<const Attempt*> sample;
  for (const bool passes : {true, false}) {
    std::vector<const Attempt*> alike;
    for (const Attempt& attempt : turn) {
      if (attempt.passes == passes) {
        alike.push_back(&attempt);
      }
    }
    std::ranges::copy(turn.size() > mostListedMoves ? spreadOf(alike) : alike,
                      std::back_inserter(sample));
  }
  std::ranges::sort(sample);
  return sample;
}

std::vector<Outcome> ruleSamples(const std::vector<PlayedRule>& rules) {
  std::vector<Outcome> samples;
  for (const auto& rule : rules) {
    for (const auto& example : rule.examples) {
      if (example.outcome) {
        samples.push_back(*example.outcome);
      }
    }
    for (const PlayedLesson* lesson : rule.lessons()) {
      for (const Attempt* attempt : sampleOf(lesson->attempts)) {
        samples.push_back(attempt->outcome);
      }
    }
  }
  return samples;
}

std::vector<Outcome> edgeSamples(const Game& game) {
  std::vector<Outcome> samples;
  for (const auto& position : game.edgeCases()) {
    auto moves = game.legalMoves(position);
    moves = moves.size() > mostListedMoves ? spreadOf(moves) : moves;
    game.prefetch(position, moves);
    for (const auto& move : moves) {
      samples.push_back(game.play(position, move));
    }
  }
  return samples;
}

std::vector<Outcome> randomGame(const Game& game, Random& random) {
  // Limit the length, because some games can go on for ever.
  const std::size_t longest = game.isExternal() || game.hasChance() ? 200 : 2000;
  const auto edges = game.hasChance() ? game.edgeCases() : std::vector<Position>();
  Position position = !edges.empty() && random.below(2) == 1 ? random.pick(edges) : game.start();
  std::vector<Outcome> moves;
  while (!position.isOver() && moves.size() < longest) {
    moves.push_back(game.play(position, game.randomMove(position, random)));
    position = moves.back().after;
  }
  return moves;
}

std::vector<Outcome> conformanceSamples(const Game& game, const std::vector<PlayedRule>& rules) {
  constexpr std::size_t randomMoves = 150;
  std::vector<Outcome> samples;
  std::set<std::pair<Position, Move>> seen;
  const auto add = [&](std::vector<Outcome> outcomes) {
    for (auto& outcome : outcomes) {
      if (seen.emplace(outcome.before, outcome.move).second) {
        samples.push_back(std::move(outcome));
      }
    }
    return outcomes.size();
  };
  add(ruleSamples(rules));
  add(edgeSamples(game));
  Random random(1);
  for (std::size_t played = 0; played < randomMoves;) {
    played += add(randomGame(game, random));
  }
  return samples;
}

} // namespace mangala
