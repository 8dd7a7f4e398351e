#pragma once

#include "drift/digests.h"
#include "drift/records.h"
#include "exchange/xliff.h"

/// What a unit's `extradata` remembers of the pack as it was when the unit left.
namespace mangala {

/// The states of a unit that has no text, and of one that is stale. Weblate shows both as needing
/// work, and would pass over `needs-review-translation`.
inline const std::string missingState = "needs-translation";
inline const std::string staleState = "needs-l10n";

/// Tells whether the translator has touched the text.
inline std::string textSeal(std::string_view text) {
  return shortDigest(withPlainSpaces(text));
}

/// Tells whether a stale text was reread against the rules and the source as they are now.
inline std::string groundsSeal(const TextId& id, const TextRecord& current) {
  return shortDigest(lockText({.entries = {{id, current}}}));
}

} // namespace mangala
