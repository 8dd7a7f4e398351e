#include "engine/outcome_json.h"

#include "base/strings.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace mangala {

Json moveJson(const Move& move) {
  const auto number = parseInteger(move);
  return number && std::to_string(*number) == move ? Json(*number) : Json(move);
}

Json requestJson(const Game& game, const Outcome& outcome) {
  Json request{{"board", game.writeBoard(outcome.before)}, {"move", moveJson(outcome.move)}};
  if (game.isDeclaredByPack()) {
    request["player"] = outcome.before.mover;
  }
  return request;
}

Json outcomeJson(const Game& game, const Outcome& outcome) {
  Json record = objectWithCapacity(outcome.facts.size() + 10);
  record["move"] = moveJson(outcome.move);
  record["mover"] = outcome.before.mover;
  if (outcome.before.awaitsChance) {
    record["byChance"] = true;
  }
  if (const auto weight = game.weightOf(outcome)) {
    record["weight"] = *weight;
  }
  // The proved facts come last, and the JSON leaves them out.
  for (const auto& [name, value] : std::span(outcome.facts).first(game.facts().size())) {
    if (value != Value(none)) {
      addField(record, name, valueJson(value));
    }
  }
  if (outcome.after.winner) {
    record["winner"] = *outcome.after.winner;
  } else {
    record["nextPlayer"] = outcome.after.mover;
  }
  if (outcome.after.awaitsChance) {
    record["awaitsChance"] = true;
  }
  record["board"] = game.writeBoard(outcome.after);
  record["score"] = game.score(outcome.after);
  Json details = game.details(outcome);
  for (auto field = details.begin(); field != details.end(); ++field) {
    record[field.key()] = std::move(*field);
  }
  return record;
}

std::string scoreText(const Game& game, const Position& position) {
  return fmt::to_string(fmt::join(game.score(position), "–"));
}

} // namespace mangala
