#include "game/outcome.h"

namespace mangala {

std::vector<Field> withEndingFields(std::vector<Field> facts, const std::vector<Field>& later) {
  facts.push_back(flagField("endsGame", "Play is over"));
  facts.push_back(
      choiceField("result", {none, "win", "draw", "loss"}, "How the game ended for the mover"));
  facts.insert(facts.end(), later.begin(), later.end());
  return facts;
}

Outcome withEndingFacts(Outcome outcome, const Values& later) {
  std::string_view result = none;
  if (outcome.winner == nobody) {
    result = "draw";
  } else if (outcome.winner) {
    result = outcome.winner == outcome.before.mover ? "win" : "loss";
  }
  outcome.facts.reserve(outcome.facts.size() + 2 + later.size());
  outcome.facts.push_back({"endsGame", outcome.winner.has_value()});
  outcome.facts.push_back({"result", result});
  outcome.facts.insert(outcome.facts.end(), later.begin(), later.end());
  return outcome;
}

} // namespace mangala
