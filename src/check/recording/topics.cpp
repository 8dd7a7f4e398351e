#include "check/recording/topics.h"

#include <algorithm>
#include <map>

namespace mangala {
namespace {

/// The distance of a flag or a choice that has the wrong value.
constexpr int wrongValue = 4;
constexpr int farthestNumber = 1000;

int distanceOfComparison(const Condition& comparison, const Values& facts) {
  const int* number = std::get_if<int>(&valueOf(facts, comparison.fact));
  if (number == nullptr || comparison.kind == Condition::Kind::multipleOf) {
    return number == nullptr ? wrongValue : 1;
  }
  const std::int64_t added =
      comparison.addedFact.empty() ? 0 : std::get<int>(valueOf(facts, comparison.addedFact));
  const std::int64_t gap = std::abs(*number - (std::get<int>(comparison.value) + added));
  return 1 + static_cast<int>(std::min<std::int64_t>(gap, farthestNumber));
}

/// How far the facts are from giving the condition the wanted truth value.
int distanceOfTruth(const Condition& condition, const Values& facts, bool wanted) {
  if (!condition.fact.empty()) {
    return truthOf(condition, facts) == !wanted ? distanceOfComparison(condition, facts) : 0;
  }
  if (condition.kind == Condition::Kind::negation) {
    return distanceOfTruth(condition.parts.front(), facts, !wanted);
  }
  const bool needsAll = (condition.kind == Condition::Kind::all) == wanted;
  int distance = needsAll ? 0 : farthestNumber;
  for (const Condition& part : condition.parts) {
    const int ofPart = distanceOfTruth(part, facts, wanted);
    distance = needsAll ? distance + ofPart : std::min(distance, ofPart);
  }
  return distance;
}

} // namespace

std::vector<Topic> topicsOf(const Course& course) {
  std::vector<Topic> topics;
  for (const Rule& rule : course.rules) {
    std::vector<Condition> conditions;
    for (const Law& law : rule.laws) {
      const bool isOfEveryMove = law.kind == Law::Kind::everyMove;
      conditions.push_back(law.when);
      conditions.push_back(law.whenAnd(isOfEveryMove ? negation(law.then) : law.then));
    }
    for (const Example& example : rule.examples) {
      conditions.push_back(example.shows ? example.shows->value->condition.value_or(Condition())
                                         : Condition());
    }
    // The earlier steps of a scripted lesson only lead up to the rule.
    if (rule.lesson && rule.lesson->task) {
      conditions.push_back(rule.lesson->tasks().back()->value->condition.value_or(Condition()));
    }
    // Equal conditions have the same text, so only those are compared.
    std::map<std::string, std::vector<Condition>> seen;
    for (const Condition& condition : conditions) {
      auto& alike = seen[conditionText(condition)];
      if (condition != Condition() && std::ranges::count(alike, condition) == 0) {
        alike.push_back(condition);
        topics.push_back({condition, &rule});
      }
    }
  }
  return topics;
}

int distanceTo(const Condition& condition, const Values& facts) {
  return distanceOfTruth(condition, facts, true);
}

} // namespace mangala
