#pragma once

#include "report/report.h"
#include "tutorial/tutorial.h"

namespace mangala {

struct CheckedPack {
  Tutorial tutorial;
  PackReport report;

  /// Whether it is a stale text, or is in a translation.
  bool isForTranslators(const Diagnostic& found) const;
  /// Whether every error is one of those.
  bool failsInTextsAlone() const;
};

/// Loads, replays and checks. `shownBy` has the targets whose screens will be shown, or `play`.
CheckedPack checkPack(const PackFiles& files, const Names& shownBy = {});

} // namespace mangala
