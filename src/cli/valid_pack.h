#pragma once

#include "check/check_pack.h"
#include "cli/command.h"

#include <iostream>

namespace mangala {

/// Prints the findings on stderr, on the way to other work, and says whether the pack has passed.
bool showFindings(PackReport findings, bool strict);

/// Checks a pack, and prints as above. Absent if it fails.
inline std::optional<Tutorial> validTutorial(const PackFiles& files, const Names& shownBy) {
  auto [tutorial, findings] = checkPack(files, shownBy);
  return showFindings(std::move(findings), false) ? std::optional(std::move(tutorial))
                                                  : std::nullopt;
}

} // namespace mangala
