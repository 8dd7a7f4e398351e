#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// Stands before a fact's digest, in place of its value.
inline constexpr char digestMark = '#';

/// These stand in a record for the source of a translation that came back stale.
inline constexpr std::string_view unfinishedMark = "unfinished";
inline constexpr std::string_view olderRulesMark = "older-rules";

/// What each text would be recorded against now. The game must be valid.
Lock currentRecords(const Tutorial& tutorial);

/// The value of an option, or of `clockSeconds`, as a lock holds it.
std::string optionText(const Setup& setup, const std::string& name);

// A text as the lock recorded it, against the same text now.

/// What has changed under a text since it was recorded. Empty unless the text is stale. Something
/// added, such as a further example or law, cannot make a true sentence false. Rewording the text
/// clears nothing here, since the new words may be older than the change.
Names staleReasons(const Tutorial& tutorial, const std::string& key, const TextRecord& recorded,
                   const TextRecord& current);

/// Each stale text of the pack, with those reasons.
std::map<TextId, Names> staleTexts(const Tutorial& tutorial);
/// The same, for a caller that has the `currentRecords`.
std::map<TextId, Names> staleTexts(const Tutorial& tutorial, const Lock& records);

/// Whether the text's own words have changed since it was recorded.
bool isReworded(const TextRecord& recorded, const TextRecord& current);

/// Whether the words of a translation's source have changed since it was recorded.
bool isSourceEdited(const TextRecord& recorded, const TextRecord& current);

/// Whether `accept` has nothing to add. A fact that the engine has gained does not count.
bool isRecorded(const TextRecord& recorded, TextRecord current);

} // namespace mangala
