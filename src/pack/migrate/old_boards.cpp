// What `texts.lock` stored about a board up to format 2. Those records depend on how the engine
// spells its boards and orders its moves. Released locks hold them, so they must not change.
#include "base/hash.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "pack/migrate/migrate.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::string spellingHash(const Game& game, const std::vector<Position>& positions) {
  return shortHash(join(namesOf(positions, [&](const Position& position) {
    return fmt::format("{}@{}", boardText(game, position), position.mover);
  })));
}

std::string oldOdds(const Game& game, const Outcome& outcome) {
  const Position& due = outcome.before.awaitsChance ? outcome.before : outcome.after;
  Names odds = namesOf(game.chanceOutcomes(due), [](const WeightedMove& each) {
    return fmt::format("{}:{}", each.move, each.weight);
  });
  std::ranges::sort(odds);
  return due.awaitsChance ? hashMark + shortHash(join(odds)) : "none";
}

std::map<std::string, std::string> oldFacts(const Game& game,
                                            const std::vector<const Outcome*>& outcomes) {
  std::map<std::string, Names> values;
  for (const Outcome* outcome : outcomes) {
    addFactTexts(game, *outcome, values);
    if (game.hasChance()) {
      values["odds"].push_back(oldOdds(game, *outcome));
    }
  }
  return sharedOrHashed(values);
}

} // namespace

BoardRecord oldRecordOf(const Game& game, const PlayedBoard& board) {
  const auto& [position, outcomes, proved, forbidden] = board;
  if (forbidden != nullptr) {
    return {spellingHash(game, {*position}), shortHash(forbidden->ban), forbidden->move,
            recordedScore(game, *position)};
  }
  Names moves;
  std::vector<Position> afters;
  for (const Outcome* outcome : outcomes) {
    moves.push_back(outcome->move);
    afters.push_back(outcome->after);
  }
  const Outcome& first = *outcomes.front();
  return {
      spellingHash(game, {first.before}), spellingHash(game, afters), recordedMoves(game, moves),
      recordedScore(game, first.after),   first.after.isOver(),       oldFacts(game, outcomes)};
}

} // namespace mangala
