#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// Marks a fact whose record is a hash instead of the value.
inline constexpr char hashMark = '#';

/// A translation that was already stale when it was imported has one of these as the `source` of
/// its record.
inline constexpr std::string_view unfinishedMark = "unfinished";
inline constexpr std::string_view olderRulesMark = "older-rules";

/// The record that `accept` would write for each text now. The game must be valid.
Lock recordTexts(const Tutorial& tutorial);

/// The value of an option, or of `clockSeconds`, as the lock stores it.
std::string optionText(const Setup& setup, const std::string& name);

// The functions below compare a text's record in the lock with its current record.

/// Describes each change to a text's context since it was recorded. The list is empty unless the
/// text is stale. Additions, such as a new example or law, do not count, because they cannot make a
/// true sentence false. Rewording the text does not clear it, because the new words may be older
/// than the change.
Names staleReasons(const Tutorial& tutorial, const std::string& key, const TextRecord& recorded,
                   const TextRecord& current);

/// Compares the `currentRecords` of every text with the lock.
LockDifferences compareWithLock(const Tutorial& tutorial);

/// Whether the words of the text have changed since it was recorded.
bool isReworded(const TextRecord& recorded, const TextRecord& current);

/// Whether the words of a translation's source text have changed since it was recorded.
bool isSourceEdited(const TextRecord& recorded, const TextRecord& current);

/// Whether `accept` would leave the record unchanged. A fact that the engine has gained since does
/// not count.
bool isRecorded(const TextRecord& recorded, TextRecord current);

/// Prepares the stored lock for the checks. It completes records of an older format, and lets a
/// stale text keep its record after its key or language is renamed. The game must be valid.
Lock recordedLock(const Tutorial& tutorial, Lock stored);

} // namespace mangala
