#include "engine/description.h"

#include "base/strings.h"

#include <algorithm>

namespace mangala {

std::string remarkNames(const Description& description, const Values& facts) {
  Names names;
  for (const Remark& remark : description.explanations) {
    if (remark.possible && holds(remark.when, facts)) {
      names.emplace_back(remark.name);
    }
  }
  return "[" + join(names) + "]";
}

bool testsSecret(const Description& description, const Condition& condition) {
  return std::ranges::any_of(description.secretFacts,
                             [&](Interned fact) { return testsFact(condition, fact); });
}

Extreme extremeOf(std::string_view fact, bool isMost) {
  return {(isMost ? "most" : "least") + capitalised(fact), fact, isMost};
}

std::vector<Extreme> extremesTested(const Condition& condition) {
  std::vector<Extreme> extremes;
  if (condition.isExtreme) {
    extremes.push_back(extremeOf(condition.fact, condition.addedFact.starts_with("most")));
  }
  for (const Condition& part : condition.parts) {
    std::ranges::move(extremesTested(part), std::back_inserter(extremes));
  }
  return extremes;
}

Field endsGameField() {
  return flagField("endsGame", "Play is over");
}

Field resultField() {
  return choiceField("result", {none, "win", "draw", "loss"}, "How the game ended for the mover");
}

std::array<NamedValue, 2> endingFacts(const Position& after, Player player, const Teams& teams) {
  std::string_view result = none;
  if (after.winner == nobody) {
    result = "draw";
  } else if (after.winner) {
    result = teams.hasWon(after, player) ? "win" : "loss";
  }
  return {{{"endsGame", after.isOver()}, {"result", result}}};
}

} // namespace mangala
