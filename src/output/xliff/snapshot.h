#pragma once

#include "check/drift/hashes.h"
#include "check/drift/records.h"
#include "output/xliff/xliff.h"

namespace mangala {

/// The states of a unit that has no text, and of one that is stale. Weblate shows both as needing
/// work, and would pass over `needs-review-translation`.
inline const std::string missingState = "needs-translation";
inline const std::string staleState = "needs-l10n";

/// Files that are with translators hold digests that start from this text, so it must not change.
inline const std::string contextSalt =
    "# What each text was written against. Only `mangala accept` writes this; commit it.\n"
    "format 1\n";

inline std::string textHash(std::string_view text) {
  return shortHash(withPlainSpaces(text));
}

/// Of the options, boards, laws and task that a text describes, which all languages share.
inline std::string contextHash(const Lock& current, const TextId& ofSource) {
  TextRecord context =
      current.entries.contains(ofSource) ? current.entries.at(ofSource) : TextRecord();
  context.text = context.words = "";
  return shortHash(contextSalt + lockEntriesText({.entries = {{{}, context}}}));
}

/// What a unit's `extradata` remembers of the pack as it was when the unit left.
struct Snapshot {
  std::string text;
  std::string context;
  bool isStale = false;

  std::string state() const {
    return isStale ? staleState : text == textHash("") ? missingState : "translated";
  }

  std::string written() const { return text + " " + context + (isStale ? " stale" : ""); }

  /// A tool may have dropped it.
  static std::optional<Snapshot> read(std::string_view extra) {
    const auto words = split(extra, " ");
    if (words.size() < 2) {
      return std::nullopt;
    }
    return Snapshot{std::string(words[0]), std::string(words[1]), words.size() > 2};
  }
};

} // namespace mangala
