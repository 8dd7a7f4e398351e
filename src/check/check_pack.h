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
  /// Whether the site can still be built, because `onlyDoubtsTexts` holds for every error.
  bool canBePreviewed() const;
};

/// Whether the error says only that a text may be false. Its boards were then played in full.
bool onlyDoubtsTexts(const Diagnostic& found);

/// Whether the finding is about a law, an example or a lesson that fails when it is played.
bool mayFollowAChangeOfRule(const Diagnostic& found);

/// Loads a pack, replays its boards and runs every check. `shownBy` lists the targets whose screens
/// will be shown, or `play`.
CheckedPack checkPack(const PackFiles& files, const Names& shownBy = {});

/// The two halves of `checkPack`. The first is slow, and reads neither the texts nor texts.lock. So
/// the tutorial of a checked pack can be checked again, if no other file has changed.
Tutorial playPack(const PackFiles& files);
CheckedPack checkPack(Tutorial tutorial, const PackFiles& files, const Names& shownBy);

/// Works out the lines that learners are shown after their moves. `checkPack` does so itself for a
/// pack that will be shown and has no errors.
void addContinuations(Tutorial& tutorial);

} // namespace mangala
