#pragma once

#include "game/field.h"

namespace mangala {

/// A statement about the facts of a move. The default, `all` of nothing, always holds.
struct Condition {
  enum class Kind { all, any, negation, equals, atLeast, atMost };

  Kind kind = Kind::all;
  std::vector<Condition> parts{};
  std::string_view fact{};
  Value value{};

  bool operator==(const Condition&) const = default;
};

Condition is(std::string_view fact, Value value);
Condition atLeast(std::string_view fact, int bound);
Condition atMost(std::string_view fact, int bound);
/// One part stands for itself, so that equal statements compare equal.
Condition allOf(std::vector<Condition> parts);
Condition anyOf(std::vector<Condition> parts);
Condition negation(Condition part);

bool holds(const Condition& condition, const Values& facts);

/// Each fact that the condition tests, with the first value that it is compared to.
Values comparisons(const Condition& condition);

/// "capture is even and captured is at least 4".
std::string conditionText(const Condition& condition);
Json conditionJson(const Condition& condition);

} // namespace mangala
