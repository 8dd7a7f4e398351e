#include "check/laws/judge.h"

#include <algorithm>

namespace mangala {
namespace {

bool hasExtreme(const Condition& condition) {
  return condition.isExtreme || std::ranges::any_of(condition.parts, hasExtreme);
}

bool testsExtreme(const Law& law) {
  return hasExtreme(law.when) || hasExtreme(law.then);
}

} // namespace

bool isPlain(const Law& law) {
  return law.kind == Law::Kind::everyMove && law.recollections.empty() && !testsExtreme(law);
}

const std::vector<Outcome>& Judge::allMoves(const Position& position) {
  if (!allMoves_) {
    allMoves_.emplace();
    if (*allowance_ > 0 && !game_->isSampled(position)) {
      for (const Move& move : game_->movesToPlay(position)) {
        allMoves_->push_back(game_->play(position, move));
      }
      *allowance_ -= static_cast<int>(allMoves_->size());
    }
  }
  return *allMoves_;
}

Values Judge::factsFor(const Law& law, const Outcome& outcome) {
  Values facts = past_->factsOf(outcome);
  if (!testsExtreme(law) || truthOf(law.when, facts) == false || allMoves(outcome.before).empty()) {
    return facts;
  }
  for (const Extreme& extreme : extremesTested(allOf({law.when, law.then}))) {
    Value value = valueOf(facts, extreme.fact);
    for (const Outcome& other : allMoves(outcome.before)) {
      const Value& theirs = valueOf(other.facts, extreme.fact);
      value = extreme.isMost ? std::max(value, theirs) : std::min(value, theirs);
    }
    facts.push_back({extreme.name, value});
  }
  return facts;
}

bool Judge::isAlternative(const Law& law, const Outcome& outcome) {
  const Values facts = factsFor(law, outcome);
  return truthOf(law.when, facts) == true && truthOf(law.then, facts) == false;
}

Judgement Judge::judgeChoice(const Law& law, const Outcome& outcome) {
  if (law.kind == Law::Kind::optional) {
    // One alternative is enough, and it is usually the first move, so this needs no allowance.
    return {true, std::ranges::any_of(game_->legalMoves(outcome.before), [&](const Move& move) {
              return isAlternative(law, game_->play(outcome.before, move));
            })};
  }
  for (const Outcome& other : allMoves(outcome.before)) {
    if (isAlternative(law, other)) {
      Breach breach{other, *past_, outcome.move};
      breach.outcome.facts = factsFor(law, other);
      return {true, false, std::move(breach)};
    }
  }
  return {!allMoves(outcome.before).empty()};
}

Judgement Judge::judge(const Law& law, const Outcome& outcome) {
  // Most laws are plain, and are tested on up to millions of moves.
  if (isPlain(law)) {
    const bool isMet = holds(law.when, outcome.facts);
    return isMet && !holds(law.then, outcome.facts) ? Judgement{true, false, {{outcome, *past_}}}
                                                    : Judgement{isMet};
  }
  Values facts = factsFor(law, outcome);
  const auto claim = truthOf(law.then, facts);
  if (truthOf(law.when, facts) != true || !claim) {
    return {};
  }
  if (law.kind == Law::Kind::possible) {
    return {true, *claim};
  }
  if (law.kind != Law::Kind::everyMove) {
    // Chance makes no choices.
    return *claim && !outcome.before.awaitsChance ? judgeChoice(law, outcome)
                                                  : Judgement{law.needsWitness()};
  }
  if (*claim) {
    return {true};
  }
  return {true, false, {{{outcome.before, outcome.move, outcome.after, std::move(facts)}, *past_}}};
}

} // namespace mangala
