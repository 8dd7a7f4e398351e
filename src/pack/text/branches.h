#pragma once

#include "pack/text/message.h"

#include <functional>

namespace mangala {

struct DroppedBranch {
  std::string placeholder;
  /// Of the source.
  const Branch* branch = nullptr;
};

/// The cases that the source tells apart and its translation does not. `choicesOf` gives the words
/// that a placeholder can be, if they are known.
std::vector<DroppedBranch>
droppedBranches(const Message& source, const Message& translation,
                const std::function<Names(const std::string&)>& choicesOf);

/// Whether the branch has a `#` of its own.
bool showsCount(const Branch& branch);

/// The whole numbers below 200 that take this branch of a plural or an ordinal.
std::vector<int> countsTaking(const Part& part, const Branch& branch, const Numbers& numbers);

} // namespace mangala
