#pragma once

#include "check/check_pack.h"
#include "cli/command.h"

#include <iostream>

namespace mangala {

/// Prints the findings on stderr, for a command whose main output is something else. Returns
/// whether the pack passed.
bool showFindings(PackReport findings, bool strict);

/// Checks a pack and prints its findings. Returns nothing if the pack has errors.
inline std::optional<Tutorial> validTutorial(const PackFiles& files, const Names& shownBy) {
  auto [tutorial, findings] = checkPack(files, shownBy);
  return showFindings(std::move(findings), false) ? std::optional(std::move(tutorial))
                                                  : std::nullopt;
}

} // namespace mangala
