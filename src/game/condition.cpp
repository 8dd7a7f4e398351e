#include "game/condition.h"

#include "core/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {

using Kind = Condition::Kind;

Condition is(std::string_view fact, Value value) {
  return {Kind::equals, {}, fact, value};
}

Condition atLeast(std::string_view fact, int bound) {
  return {Kind::atLeast, {}, fact, bound};
}

Condition atMost(std::string_view fact, int bound) {
  return {Kind::atMost, {}, fact, bound};
}

Condition allOf(std::vector<Condition> parts) {
  return parts.size() == 1 ? parts.front() : Condition{Kind::all, std::move(parts)};
}

Condition anyOf(std::vector<Condition> parts) {
  return {Kind::any, std::move(parts)};
}

Condition negation(Condition part) {
  return {Kind::negation, {std::move(part)}};
}

bool holds(const Condition& condition, const Values& facts) {
  const auto partHolds = [&](const Condition& part) { return holds(part, facts); };
  switch (condition.kind) {
  case Kind::all: return std::ranges::all_of(condition.parts, partHolds);
  case Kind::any: return std::ranges::any_of(condition.parts, partHolds);
  case Kind::negation: return !partHolds(condition.parts.front());
  case Kind::atLeast: return valueOf(facts, condition.fact) >= condition.value;
  case Kind::atMost: return valueOf(facts, condition.fact) <= condition.value;
  case Kind::equals: break;
  }
  return valueOf(facts, condition.fact) == condition.value;
}

Values comparisons(const Condition& condition) {
  if (!condition.fact.empty()) {
    return {{condition.fact, condition.value}};
  }
  Values found;
  for (const auto& part : condition.parts) {
    for (const auto& comparison : comparisons(part)) {
      if (findNamed(found, comparison.name) == nullptr) {
        found.push_back(comparison);
      }
    }
  }
  return found;
}

std::string conditionText(const Condition& condition) {
  Names parts;
  for (const auto& part : condition.parts) {
    const bool needsBrackets = part.parts.size() > 1 && condition.kind != Kind::negation;
    parts.push_back(needsBrackets ? "(" + conditionText(part) + ")" : conditionText(part));
  }
  const std::string value = valueText(condition.value);
  switch (condition.kind) {
  case Kind::all: return parts.empty() ? "anything" : join(parts, " and ");
  case Kind::any: return join(parts, " or ");
  case Kind::negation: return "not (" + parts.front() + ")";
  case Kind::atLeast: return fmt::format("{} is at least {}", condition.fact, value);
  case Kind::atMost: return fmt::format("{} is at most {}", condition.fact, value);
  case Kind::equals: break;
  }
  return fmt::format("{} is {}", condition.fact, value);
}

Json conditionJson(const Condition& condition) {
  Json parts = Json::array();
  for (const auto& part : condition.parts) {
    parts.push_back(conditionJson(part));
  }
  const auto comparison = [&](const char* test) {
    return Json{{"fact", condition.fact}, {test, valueJson(condition.value)}};
  };
  switch (condition.kind) {
  case Kind::all: return {{"all", parts}};
  case Kind::any: return {{"any", parts}};
  case Kind::negation: return {{"not", parts.front()}};
  case Kind::atLeast: return comparison("atLeast");
  case Kind::atMost: return comparison("atMost");
  case Kind::equals: break;
  }
  return comparison("is");
}

} // namespace mangala
