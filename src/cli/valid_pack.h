#pragma once

#include "checks/check_pack.h"
#include "cli/command.h"

#include <iostream>

namespace mangala {

/// Checks a pack on the way to other work, with any findings on stderr. Absent if it fails.
inline std::optional<Tutorial> validTutorial(const PackFiles& files, const Names& shownBy,
                                             bool strict = false) {
  auto [tutorial, findings] = checkPack(files, shownBy);
  const Report report{{std::move(findings)}, strict};
  if (!report.passed()) {
    std::cerr << renderText(report, paletteFor(stderr));
    return std::nullopt;
  }
  for (const auto& warning : report.packs.front().diagnostics) {
    std::cerr << renderDiagnostic(warning, paletteFor(stderr));
  }
  return std::move(tutorial);
}

} // namespace mangala
