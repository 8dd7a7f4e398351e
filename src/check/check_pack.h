#pragma once

#include "base/report/report.h"
#include "check/tutorial/tutorial.h"

namespace mangala {

struct CheckedPack {
  Tutorial tutorial;
  PackReport report;

  /// Whether the texts can still be translated and reviewed despite this finding. That is so for a
  /// stale text, a change of rule, a false lesson, and any finding in a translation.
  bool allowsTranslating(const Diagnostic& found) const;
  /// Whether `allowsTranslating` holds for every error.
  bool canBeTranslated() const;
  /// The same, except that a change of rule may also have broken laws, examples and lessons.
  bool canBeReviewed() const;
};

/// Whether the finding is about a law, an example or a lesson that fails when it is played.
bool mayFollowAChangeOfRule(const Diagnostic& found);

/// Loads a pack, replays its boards and runs every check. `shownBy` lists the targets whose screens
/// will be shown, or `play`. With `isPreview`, a stale text that was rewritten is only a warning,
/// so that `--watch` shows the edit.
CheckedPack checkPack(const PackFiles& files, const Names& shownBy = {}, bool isPreview = false);

} // namespace mangala
