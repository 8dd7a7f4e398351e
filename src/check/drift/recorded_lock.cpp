#include "check/drift/recorded_lock.h"

#include "check/drift/records.h"
#include "pack/migrate/old_records.h"

namespace mangala {
namespace {

/// The records of texts that the pack no longer has, by each digest of the text and the name that
/// a renaming would have left alone: the key if the language is gone, and otherwise the language.
std::map<std::pair<std::string, std::string>, TextRecord> orphansOf(const Tutorial& tutorial,
                                                                    const Lock& lock) {
  std::map<std::string, const Wording*> wordings;
  for (const Wording& wording : tutorial.wordings) {
    wordings[wording.catalog->language] = &wording;
  }
  std::map<std::pair<std::string, std::string>, TextRecord> orphans;
  for (const auto& [id, record] : lock.entries) {
    const auto& [key, language] = id;
    const bool hasLanguage = wordings.contains(language);
    if (!hasLanguage || !wordings.at(language)->messages.contains(key)) {
      for (const std::string& digest : {record.text, record.words}) {
        orphans.emplace(std::pair(digest, hasLanguage ? language : key), record);
      }
    }
  }
  return orphans;
}

} // namespace

Lock recordedLock(const Tutorial& tutorial, Lock stored) {
  Lock lock = withOldRecordsCompleted(std::move(stored), [&] { return currentRecords(tutorial); });
  const auto orphans = orphansOf(tutorial, lock);
  if (orphans.empty()) {
    return lock;
  }
  for (const auto& [id, current] : currentRecords(tutorial).entries) {
    for (const std::string& keptName : {id.first, id.second}) {
      auto orphan = orphans.find({current.text, keptName});
      orphan = orphan != orphans.end() ? orphan : orphans.find({current.words, keptName});
      if (orphan == orphans.end()) {
        continue;
      }
      const TextRecord& old = orphan->second;
      // A key of the team's own rests on its source alone, whatever the text was before.
      const TextRecord record = tutorial.slots.contains(id.first)
                                    ? old
                                    : TextRecord{.text = old.text,
                                                 .source = old.source,
                                                 .words = old.words,
                                                 .sourceWords = old.sourceWords};
      if (!staleReasons(tutorial, id.first, record, current).empty()) {
        lock.entries.emplace(id, record);
      }
    }
  }
  return lock;
}

} // namespace mangala
