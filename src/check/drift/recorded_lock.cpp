#include "check/drift/records.h"
#include "pack/migrate/migrate.h"

namespace mangala {
namespace {

/// The records of texts that the pack no longer has. Each is indexed by the hashes of its text, and
/// by the name that a rename would have kept: the key if the language is gone, and otherwise the
/// language.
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
      for (const std::string& hash : {record.text, record.words}) {
        orphans.emplace(std::pair(hash, hasLanguage ? language : key), record);
      }
    }
  }
  return orphans;
}

} // namespace

Lock recordedLock(const Tutorial& tutorial, Lock stored) {
  Lock lock = withOldRecordsCompleted(std::move(stored), tutorial.currentRecords.value());
  const auto orphans = orphansOf(tutorial, lock);
  if (orphans.empty()) {
    return lock;
  }
  for (const auto& [id, current] : tutorial.currentRecords.value().entries) {
    for (const std::string& keptName : {id.first, id.second}) {
      auto orphan = orphans.find({current.text, keptName});
      orphan = orphan != orphans.end() ? orphan : orphans.find({current.words, keptName});
      if (orphan == orphans.end()) {
        continue;
      }
      const TextRecord& old = orphan->second;
      // A custom key depends only on its source text, so drop whatever else the old record had.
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
