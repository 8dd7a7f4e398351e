#include "check/mining/candidates.h"

#include <algorithm>

namespace mangala {
namespace {

using Form = Clause::Form;

/// The laws for a clause that brings about part of the event, such as "a piece that goes backward
/// is a king". The laws of the other pieces may imply that law, so "a king can go backward" is
/// proposed too.
std::vector<MinedLaw> lawsOfPart(const MoveTable& table, const Clause& event, const Trigger& part) {
  constexpr double weightOfAPossibility = 2;
  const Clause& sign = *part.clauses.front();
  std::vector<MinedLaw> laws{part.lawFor(event)};
  if (event.fact->isMeasured && event.form == Form::value && table.hasEveryPlayer(part.rows)) {
    laws.push_back({.kind = Law::Kind::possible,
                    .when = event.condition,
                    .claims = {{sign.condition, weightOfAPossibility}},
                    .subject = event.condition,
                    .evidence = part.hits});
  }
  return laws;
}

/// One law for the single clauses that hold for exactly the event's moves, such as "four in a line"
/// for a win. Failing those, the law is for the one bound that brings much of the event about.
std::vector<MinedLaw> signsOf(const MoveTable& table, const Clause& event,
                              const std::vector<Trigger>& triggers) {
  constexpr double leastShareOfWidest = 0.25;
  constexpr std::size_t mostSigns = 3;
  std::vector<const Trigger*> signs;
  const Trigger* widest = nullptr;
  for (const Trigger& trigger : triggers) {
    const Clause& sign = *trigger.clauses.front();
    if (trigger.clauses.size() > 1 || sign.form == Form::parity) {
      continue;
    }
    const auto isOfFact = [&](const Trigger* other) {
      return other->clauses.front()->fact == sign.fact;
    };
    if (trigger.rows == event.rows && signs.size() < mostSigns &&
        std::ranges::none_of(signs, isOfFact)) {
      signs.push_back(&trigger);
    }
    // A smaller event has a law of its own, which names this event among its consequences.
    if (!sign.isEvent && (sign.form == Form::bound || sign.form == Form::sign) &&
        shareIn(event.rows, trigger.rows) >= leastShareOfWidest &&
        (widest == nullptr || trigger.hits > widest->hits)) {
      widest = &trigger;
    }
  }
  // That the game has no other result is a law of its own.
  if (signs.size() > 1) {
    std::erase_if(
        signs, [](const Trigger* sign) { return sign->clauses.front()->fact->name == "endsGame"; });
  }
  if (signs.empty()) {
    return widest != nullptr ? lawsOfPart(table, event, *widest) : std::vector<MinedLaw>();
  }
  MinedLaw law = signs.front()->lawFor(event);
  if (signs.size() > 1) {
    law.when = anyOf({});
    std::ranges::for_each(
        signs, [&](auto* sign) { law.when.parts.push_back(sign->clauses.front()->condition); });
  }
  law.plainness = 0.8;
  law.stage = MinedLaw::Stage::signs;
  return {law};
}

/// A trigger for a part of an event can easily be a true coincidence, such as "a king that takes a
/// queen was in check". So it must be very plain, or explain much.
bool isPlainPart(const Trigger& trigger, const Clause& event, bool hasDefinition) {
  constexpr std::size_t fewestHits = 100;
  constexpr double leastShareIfSimple = 0.4;
  constexpr double leastShareOtherwise = 0.6;
  if (trigger.clauses.size() == 2 && trigger.clauses.back()->condition == is("endsGame", false)) {
    return true;
  }
  const bool isSimple = std::ranges::all_of(trigger.clauses, &Clause::isSimple);
  return !hasDefinition && trigger.hits >= fewestHits &&
         shareIn(event.rows, trigger.rows) >= (isSimple ? leastShareIfSimple : leastShareOtherwise);
}

} // namespace

Reasoner bookkeepingOf(const MoveTable& table, const Clauses& clauses) {
  Reasoner reasoner(table.game());
  for (const Clause& one : clauses) {
    std::vector<Condition> implied;
    for (const Clause& other : clauses) {
      if (one.isSimple() && other.isSimple() && &one != &other && one.rows.isWithin(other.rows)) {
        implied.push_back(other.condition);
      }
    }
    if (!implied.empty()) {
      reasoner.learn(one.condition, allOf(std::move(implied)));
    }
  }
  return reasoner;
}

std::vector<MinedLaw> triggerLaws(const MoveTable& table, const Clauses& clauses,
                                  const Clause& event, Reasoner bookkeeping) {
  constexpr double leastShareUnexplained = 0.5;
  constexpr double plainnessOfSecondDefinition = 0.7;
  constexpr int mostDefinitions = 2;
  constexpr int mostParts = 3;
  auto triggers = triggersOf(table, clauses, event, table.all());
  std::erase_if(triggers, [](const Trigger& trigger) { return trigger.misses > 0; });
  std::ranges::stable_sort(triggers, std::greater(),
                           [&](auto& each) { return each.lawFor(event).worth(); });
  std::vector<MinedLaw> laws = signsOf(table, event, triggers);
  const bool hasDefinition = std::ranges::count(triggers, event.rows, &Trigger::rows) > 0;
  Rows unexplained = event.rows;
  int definitions = 0;
  int parts = 0;
  for (const Trigger& trigger : triggers) {
    const bool hasBound = std::ranges::count(trigger.clauses, Form::bound, &Clause::form) > 0;
    const bool isDefinition = trigger.rows == event.rows;
    const bool isWanted = isDefinition
                              ? definitions < (trigger.hasIdleClause ? 1 : mostDefinitions) &&
                                    (!hasBound || &trigger == triggers.data())
                              : parts < mostParts &&
                                    shareIn(trigger.rows, unexplained) >= leastShareUnexplained &&
                                    isPlainPart(trigger, event, hasDefinition);
    MinedLaw law = trigger.lawFor(event);
    if (!event.isDeed() || trigger.clauses.size() == 1 || !isWanted ||
        bookkeeping.implies(law.when, event.condition)) {
      continue;
    }
    law.plainness *= isDefinition && definitions > 0 ? plainnessOfSecondDefinition : 1;
    law.isCore = isDefinition && definitions == 0;
    ++(isDefinition ? definitions : parts);
    unexplained = isDefinition ? unexplained : unexplained - trigger.rows;
    bookkeeping.learn(law.when, event.condition);
    laws.push_back(std::move(law));
  }
  return laws;
}

} // namespace mangala
