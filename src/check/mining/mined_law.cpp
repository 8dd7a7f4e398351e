#include "check/mining/mined_law.h"

#include <algorithm>
#include <cmath>

namespace mangala {

double MinedLaw::worth() const {
  // Each claim counts for this share of the claim before it.
  constexpr double decay = 0.45;
  constexpr double bitsOfAmpleEvidence = 7;
  double total = 0;
  double part = 1;
  for (const Claim& claim : claims) {
    total += claim.weight * part;
    part *= decay;
  }
  return total * plainness * std::min(std::log2(1 + evidence) / bitsOfAmpleEvidence, 1.0);
}

Law MinedLaw::asLaw(const Game& game) const {
  Law law{.when = when, .kind = kind};
  std::vector<Condition> parts;
  for (const Claim& claim : claims) {
    parts.push_back(claim.condition);
    if (claim.recollection) {
      law.recollections.push_back(*claim.recollection);
    }
  }
  // Choices and flags come before numbers, as a sentence says what happens before how much.
  std::ranges::stable_sort(parts, {}, [&](const Condition& part) {
    const Field* fact = findNamed(game.facts(), factsTested(part).front());
    return fact == nullptr ? std::pair(2, fact)
                           : std::pair(int{fact->kind == Field::Kind::number}, fact);
  });
  law.then = allOf(std::move(parts));
  return law;
}

double weightOf(const Clause& clause) {
  constexpr double mostBitsOfRarity = 6;
  using Form = Clause::Form;
  const double rarity = std::min(-std::log2(clause.share), mostBitsOfRarity);
  // How a piece takes or moves is the heart of its rule, however many other pieces do the same.
  if (clause.isManner() && clause.fact->name == "takenBy") {
    return clause.form == Form::value &&
                   clause.condition.value != Value(std::string_view("otherwise"))
               ? 5
               : 0;
  }
  if (clause.isManner() && clause.form != Form::value && clause.condition.value != Value(0)) {
    return 1.7 + rarity / 3;
  }
  switch (clause.form) {
  case Form::value: return 1.5 + rarity / 2;
  case Form::absence: return 0.3 + rarity;
  case Form::sign: return clause.isEvent ? 1.2 + rarity / 2 : 0.3 + rarity * 0.7;
  case Form::number: return 0.8 + rarity / 2;
  case Form::bound: return 0.3 + rarity / 3;
  case Form::parity: return 1.5;
  case Form::equation: return 2.5 + rarity / 3;
  case Form::inequality: return 1 + rarity / 4;
  case Form::contest: break;
  }
  return 3.5;
}

double surpriseOf(std::size_t moves, double rate) {
  constexpr double rarest = 1e-4;
  return static_cast<double>(moves) * -std::log2(std::max(rate, rarest));
}

Rows rowsAgainst(const MoveTable& table, const Claim& claim) {
  return claim.recollection ? table.rowsWhere(*claim.recollection,
                                              claim.condition.kind == Condition::Kind::negation)
                            : table.all() - table.rowsWhere(claim.condition);
}

} // namespace mangala
