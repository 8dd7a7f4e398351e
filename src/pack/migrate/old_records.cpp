#include "pack/migrate/old_records.h"

#include <algorithm>

namespace mangala {
namespace {

/// A lock of format 2 can still hold format 1 records, for a language that is switched off.
bool isOfFormat1(const TextRecord& record) {
  return record.words.empty();
}

/// Returns the record as format 1 would have stored it.
TextRecord inFormat1(TextRecord record) {
  record.words = record.sourceWords = "";
  record.laws.clear();
  for (BoardRecord& example : record.examples) {
    example.facts.clear();
  }
  if (record.lesson) {
    record.lesson->facts.clear();
  }
  return record;
}

bool isUnchanged(const std::string& key, const TextRecord& old, const TextRecord& current) {
  // Format 1 treated a lesson's text as a custom key, and so recorded no board for it.
  const TextRecord withoutBoards{.text = current.text, .source = current.source};
  return old == inFormat1(current) || (key.starts_with("LessonText") && old == withoutBoards);
}

} // namespace

Lock withOldRecordsCompleted(Lock lock, const Lock& currentRecords) {
  if (std::ranges::none_of(lock.entries, [](auto& entry) { return isOfFormat1(entry.second); })) {
    return lock;
  }
  for (const auto& [id, current] : currentRecords.entries) {
    const auto entry = lock.entries.find(id);
    if (entry == lock.entries.end() || !isOfFormat1(entry->second)) {
      continue;
    }
    TextRecord& old = entry->second;
    if (isUnchanged(id.first, old, current)) {
      old = current;
    } else if (old.text == current.text) {
      old.words = current.words;
    }
  }
  return lock;
}

} // namespace mangala
