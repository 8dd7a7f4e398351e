#pragma once

#include "pack/rules_lock.h"

namespace mangala {

/// The blank values are `false`, `none` and 0, and rules.lock leaves them out.
Value blankOf(const Value& value);
bool isBlank(const Value& value);

RecordedFacts recordedFacts(const Values& facts);

/// The recorded facts as values. A fact is missing if the lock or the game lacks it, or if the game
/// no longer allows its value.
Values factsFromLock(const RulesLock& lock, const RecordedFacts& facts, const Game& game);

/// A fact that was recorded with one value, and now has another.
struct ChangedFact {
  std::string name;
  std::string then;
  std::string now;
};

/// Compares only the facts that both the lock and the game have.
std::vector<ChangedFact> changedFacts(const RulesLock& lock, const RecordedFacts& then,
                                      const Values& now);

} // namespace mangala
