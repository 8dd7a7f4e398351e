#pragma once

#include "tutorial/tutorial.h"

namespace mangala {

/// Stands before a fact's digest, in place of its value.
inline constexpr char digestMark = '#';

/// These stand in a record for the source of a translation that came back stale.
inline constexpr std::string_view unfinishedMark = "unfinished";
inline constexpr std::string_view olderRulesMark = "older-rules";

/// What each text would be recorded against now, in that format. The game must be valid.
Lock currentRecords(const Tutorial& tutorial, int format);

/// The value of an option, or of `clockSeconds`, as a lock holds it.
std::string optionText(const Setup& setup, const std::string& name);

/// The format that the pack's lock is to be written in. It never goes back to an older one.
int lockFormatFor(const Pack& pack);

// A text as the lock recorded it, against the same text now.

/// What has changed under a text whose words have stayed the same. Empty unless it is stale.
/// Something added, such as a further example or law, cannot make a true sentence false.
Names staleReasons(const Tutorial& tutorial, const std::string& key, const TextRecord& recorded,
                   const TextRecord& current);

/// Each stale text of the pack, with those reasons.
std::map<TextId, Names> staleTexts(const Tutorial& tutorial);
/// The same from the `currentRecords` in the format of `lockFormatFor`.
std::map<TextId, Names> staleTexts(const Tutorial& tutorial, const Lock& records);

/// Whether the words of a translation's source have changed since it was recorded.
bool isSourceEdited(const TextRecord& recorded, const TextRecord& current);

/// Whether `accept` has nothing to add. A fact that a later release gives an engine does not count.
bool isRecorded(const TextRecord& recorded, TextRecord current);

/// The pack's lock in the newest format. What is stale stays stale, and nothing else becomes so.
Lock upgradedLock(const Tutorial& tutorial);

} // namespace mangala
