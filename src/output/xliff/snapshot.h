#pragma once

#include "check/drift/hashes.h"
#include "check/drift/records.h"
#include "output/xliff/xliff.h"

namespace mangala {

/// The XLIFF states of an untranslated unit and of a stale unit. Weblate shows both as needing
/// work, but would ignore `needs-review-translation`.
inline const std::string missingState = "needs-translation";
inline const std::string staleState = "needs-l10n";

/// Context hashes in files that were already exported depend on this text, so it must not change.
inline const std::string contextSalt =
    "# What each text was written against. Only `mangala accept` writes this; commit it.\n"
    "format 1\n";

inline std::string textHash(std::string_view text) {
  return shortHash(withPlainSpaces(text));
}

/// Hashes a text's context: the options, boards, laws and task that it describes, in any language.
inline std::string contextHash(const Lock& current, const TextId& ofSource) {
  TextRecord context =
      current.entries.contains(ofSource) ? current.entries.at(ofSource) : TextRecord();
  context.text = context.words = "";
  context.changeIds = idsOnceRecorded(context.changeIds);
  return shortHash(contextSalt + lockEntriesText({.entries = {{{}, context}}}));
}

/// What an exported unit remembers of the pack, in `extradata`: hashes of its text and context.
struct Snapshot {
  std::string text;
  std::string context;
  bool isStale = false;

  std::string state() const {
    return isStale ? staleState : text == textHash("") ? missingState : "translated";
  }

  std::string written() const { return text + " " + context + (isStale ? " stale" : ""); }

  /// Returns nothing if a translation tool has dropped the `extradata`.
  static std::optional<Snapshot> read(std::string_view extra) {
    const auto words = split(extra, " ");
    if (words.size() < 2) {
      return std::nullopt;
    }
    return Snapshot{std::string(words[0]), std::string(words[1]), words.size() > 2};
  }
};

} // namespace mangala
