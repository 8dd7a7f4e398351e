#pragma once

#include "base/report/report.h"
#include "check/tutorial/tutorial.h"

namespace mangala {

struct CheckedPack {
  Tutorial tutorial;
  PackReport report;

  /// Whether the texts can be translated and reviewed in spite of it: it is a stale text or a false
  /// lesson, or is in a translation.
  bool isForTranslators(const Diagnostic& found) const;
  /// Whether every error is one of those.
  bool failsInTextsAlone() const;
};

/// Loads, replays and checks. `shownBy` has the targets whose screens will be shown, or `play`.
/// In a live preview, a stale text that has been rewritten is a warning, so that the edit is shown.
CheckedPack checkPack(const PackFiles& files, const Names& shownBy = {}, bool isPreview = false);

} // namespace mangala
