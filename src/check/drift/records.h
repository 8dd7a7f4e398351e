#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// A translation that was already stale when it was imported has one of these as the `source` of
/// its record.
inline constexpr std::string_view unfinishedMark = "unfinished";
inline constexpr std::string_view olderRulesMark = "older-rules";

/// The record that `accept` would write for each text now. The game must be valid.
Lock recordTexts(const Tutorial& tutorial, BoardRecorder recorder = boardRecordOf);

/// The `sourceText` of a translation that is made from this message. It is empty for a very long
/// message, which the lock would otherwise repeat for every language.
std::string sourceTextOf(const Message& source);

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

/// The wording that a translation's record names as its source, which need not be the source
/// language any more. Null if the pack no longer has that language, or the key in it.
const Wording* sourceWordingOf(const Tutorial& tutorial, const std::string& key,
                               const TextRecord& recorded);

/// Whether `accept` would leave the record unchanged. A fact that the engine has gained since does
/// not count, and nor does the `sourceText`.
bool isRecorded(const TextRecord& recorded, TextRecord current);

/// Whether the text is as `init` or `suggest` wrote it, and nobody has accepted it.
bool isStillDrafted(const TextRecord& recorded, const TextRecord& current);

/// Prepares the stored lock for the checks. It converts records of an older format, adds each
/// `sourceText` that is missing and still in the pack, and lets a stale text keep its record after
/// its key or language is renamed. The game must be valid.
Lock recordedLock(const Tutorial& tutorial, Lock stored);

// unread_changes.cpp ties the texts to the changes of rule that rules.lock shows.

/// The `changeIds` that the rule's texts would be accepted with now.
std::set<std::string> changeIdsOf(const RecordedPlay& recorded, const Rule& rule);

/// The part of `staleReasons` that comes from rules.lock: a sentence for each change to the text's
/// rule that the text has not been accepted for.
std::set<std::string> unreadChanges(const Tutorial& tutorial, const TextRecord& recorded,
                                    const TextRecord& current);

/// What becomes of a text's `changeIds`, of the `acceptedChanges` of rules.lock and of texts.lock
/// when the games are recorded again. A text that a change has made stale stays stale.
std::set<std::string> idsOnceRecorded(const std::set<std::string>& ids);
AcceptedChanges changesOnceRecorded(const Tutorial& tutorial);
Lock withChangesRecorded(const Tutorial& tutorial, Lock lock);

} // namespace mangala
