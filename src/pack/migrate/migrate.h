#pragma once

#include "base/strings.h"
#include "pack/lock.h"
#include "pack/pack.h"
#include "pack/yaml/reader.h"

#include <functional>

/// This folder is the only code that depends on a file's format version. It rejects files of a
/// newer format, and converts older files as they are read. `upgrade` saves the converted files.
namespace mangala {

/// The formats that this program writes.
inline constexpr int packFormat = 2;
inline constexpr int lockFormat = 3;
inline constexpr int rulesLockFormat = 1;

/// Reports a game.yaml that needs a newer mangala, and returns true for it. Call this before
/// reading any other key, since a newer format may have keys that are unknown here.
bool refuseNewerPack(const Node& root, const Reader& read);

/// Reports a `format` in game.yaml that no release has used.
void checkPackFormat(const Node* format, const Reader& read);

/// Returns the number on a lock's `format N` line, and nothing for any other line.
std::optional<int> lockFormatOn(std::string_view line);

/// Reports a `format` line that needs a newer mangala, and returns true for it.
bool refuseNewerLock(const Span& line, Diagnostics& diagnostics);
bool refuseNewerRulesLock(const Span& line, Diagnostics& diagnostics);

std::string lockFormatLine();
std::string rulesLockFormatLine();

/// Returns the current name of a text key. A key that was never renamed is returned unchanged.
std::string currentKey(const std::string& key);

/// Renames old text keys. If a file has both names, the text under the new name is used.
void renameOldKeys(Catalog& catalog, Diagnostics& diagnostics);
void renameOldKeys(Lock& lock);

/// Marks the records of a lock whose `format` line names an older format.
Lock withFormatNoted(Lock lock, std::optional<int> format);

/// Returns the current context of each text, with each board recorded by the given function.
using RecordTexts = std::function<Lock(BoardRecorder)>;

/// Converts the records of older formats. A stale text stays stale, and no other text becomes
/// stale. `currentRecords` has the current contexts.
Lock withOldRecordsConverted(Lock lock, const Lock& currentRecords, const RecordTexts& recordTexts);

/// Records a board as formats 1 and 2 did. XLIFF files that earlier releases exported have hashes
/// of such records.
BoardRecord oldRecordOf(const Game& game, const PlayedBoard& board);

/// Returns the new contents of each pack file that is not in the current format. Comments,
/// encodings and line endings are kept. `lock` is the pack's lock with its old records completed.
Files upgradedFiles(const PackFiles& files, const Pack& pack, const std::optional<Lock>& lock);

// Recognises the output of old releases, which recorded neither the pack's id nor checksums.

/// Returns the id of the pack that an output folder was generated from, or "" if no file names it.
/// `headOf` returns the start of a generated file, given its path in the folder.
std::string packOfOldOutput(const std::function<std::string(const std::string& path)>& headOf);

/// Whether the bytes are a schema, possibly truncated, that an old release wrote to `.schemas/`.
/// Such a file has no checksum, so edits cannot be detected.
bool isOldSchema(std::string_view bytes);

} // namespace mangala
