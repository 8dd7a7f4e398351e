#pragma once

#include "pack/text/message.h"

#include <functional>

namespace mangala {

struct DroppedBranch {
  std::string placeholder;
  /// The branch in the source message.
  const Branch* branch = nullptr;
};

/// Returns the branches of the source that the translation lacks. `choicesOf` returns a
/// placeholder's possible values, if they are known.
std::vector<DroppedBranch>
droppedBranches(const Message& source, const Message& translation,
                const std::function<Names(const std::string&)>& choicesOf);

/// Whether the branch has a `#` outside any nested branch.
bool showsCount(const Branch& branch);

/// The whole numbers below 200 that take this branch of a plural or an ordinal.
std::vector<int> countsTaking(const Part& part, const Branch& branch, const Numbers& numbers);

} // namespace mangala
