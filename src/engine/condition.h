#pragma once

#include "engine/field.h"

namespace mangala {

/// A statement about the facts of a move. The default, `all` of nothing, always holds.
struct Condition {
  enum class Kind { all, any, negation, equals, atLeast, atMost, above, below, multipleOf };

  Kind kind = Kind::all;
  std::vector<Condition> parts{};
  Interned fact{};
  /// What the fact is compared with.
  Value value{};
  /// Another fact, if one is added to `value` first.
  Interned addedFact{};
  /// The bound as the pack wrote it, if that names a fact or a constant: "sown - 1".
  std::string boundText{};
  /// Where `fact` is likely to stand among a move's facts. Laws look it up for thousands of moves.
  std::size_t place = 0;
  /// `addedFact` is the least or the most that any legal move has of `fact`.
  bool isExtreme = false;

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

/// Each fact that the condition looks at, once.
std::vector<std::string_view> factsTested(const Condition& condition);
bool testsFact(const Condition& condition, std::string_view fact);

/// Each fact that is compared with a fixed value, and the first such value.
Values comparisons(const Condition& condition);

/// "capture is even and captured is at least 4".
std::string conditionText(const Condition& condition);
/// The same, whatever the order in which the parts were written. Locks hold this.
std::string canonicalText(const Condition& condition);
/// "capture: even, captured: 4", for the facts that the condition looks at.
std::string testedFactsText(const Condition& condition, const Values& facts);
Json conditionJson(const Condition& condition);

} // namespace mangala
