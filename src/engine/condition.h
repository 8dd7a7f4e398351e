#pragma once

#include "engine/field.h"

#include <optional>

namespace mangala {

/// A statement about the facts of a move. The default is an `all` with no parts, which always
/// holds.
struct Condition {
  enum class Kind { all, any, negation, equals, atLeast, atMost, above, below, multipleOf };

  Kind kind = Kind::all;
  std::vector<Condition> parts{};
  Interned fact{};
  /// The value that the fact is compared with.
  Value value{};
  /// Another fact, which is added to `value` before the comparison. It may be empty.
  Interned addedFact{};
  /// The bound as the pack wrote it, if the bound names a fact or a constant, as in "sown - 1".
  std::string boundText{};
  /// The likely index of `fact` among a move's facts. It saves a search when a law is tested on
  /// thousands of moves.
  std::size_t place = 0;
  /// `addedFact` is the least or the greatest value that `fact` has among the legal moves.
  bool isExtreme = false;

  bool operator==(const Condition&) const = default;
};

Condition is(std::string_view fact, Value value);
Condition atLeast(std::string_view fact, int bound);
Condition atMost(std::string_view fact, int bound);
/// Returns a single part as it is, so that equal statements compare equal.
Condition allOf(std::vector<Condition> parts);
Condition anyOf(std::vector<Condition> parts);
Condition negation(Condition part);
/// The reverse of `allOf`: the parts of an `all`, or any other condition by itself.
std::vector<Condition> conjunctsOf(const Condition& condition);

bool holds(const Condition& condition, const Values& facts);

/// Like `holds`, where some facts may be missing. Returns nothing if the answer depends on those.
std::optional<bool> truthOf(const Condition& condition, const Values& facts);

/// The facts that the condition uses, each listed once.
std::vector<std::string_view> factsTested(const Condition& condition);
bool testsFact(const Condition& condition, std::string_view fact);

/// Each fact that is compared with a fixed value, paired with the first such value.
Values comparisons(const Condition& condition);

/// For example, "capture is even and captured is at least 4".
std::string conditionText(const Condition& condition);
/// `conditionText` with the parts sorted, so that their written order does not matter. texts.lock
/// stores this text.
std::string canonicalText(const Condition& condition);
/// The values of the facts that the condition uses, as in "capture: even, captured: 4".
std::string testedFactsText(const Condition& condition, const Values& facts);
Json conditionJson(const Condition& condition);

} // namespace mangala
