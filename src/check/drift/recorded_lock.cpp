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

/// A record that lacks its `sourceText` gets today's, if the source's hash is still the same.
Lock withSourceTexts(Lock lock, const Lock& currentRecords) {
  for (auto& [id, record] : lock.entries) {
    if (record.sourceText.empty() && !record.source.empty()) {
      const auto current = currentRecords.entries.find(id);
      if (current != currentRecords.entries.end() && current->second.source == record.source) {
        record.sourceText = current->second.sourceText;
      }
    }
  }
  return lock;
}

} // namespace

Lock recordedLock(const Tutorial& tutorial, Lock stored) {
  const Lock& currentRecords = tutorial.currentRecords.value();
  const auto converted = [&](Lock old) {
    return withSourceTexts(
        withOldRecordsConverted(std::move(old), currentRecords,
                                std::bind_front(recordTexts, std::cref(tutorial))),
        currentRecords);
  };
  Lock lock = converted(std::move(stored));
  const auto orphans = orphansOf(tutorial, lock);
  if (orphans.empty()) {
    return lock;
  }
  // A text may be a renamed key, or be in a renamed language.
  std::array<Lock, 2> inherited;
  for (const auto& [id, current] : currentRecords.entries) {
    for (std::size_t i = 0; i < inherited.size() && !lock.entries.contains(id); ++i) {
      const std::string& keptName = i == 0 ? id.first : id.second;
      auto orphan = orphans.find({current.text, keptName});
      orphan = orphan != orphans.end() ? orphan : orphans.find({current.words, keptName});
      if (orphan == orphans.end()) {
        continue;
      }
      const TextRecord& old = orphan->second;
      // A custom key depends only on its source text, so drop whatever else the old record had.
      inherited.at(i).entries[id] = tutorial.slots.contains(id.first)
                                        ? old
                                        : TextRecord{.text = old.text,
                                                     .source = old.source,
                                                     .words = old.words,
                                                     .sourceWords = old.sourceWords,
                                                     .sourceText = old.sourceText};
    }
  }
  for (Lock& each : inherited) {
    for (const auto& [id, record] : converted(std::move(each)).entries) {
      if (!staleReasons(tutorial, id.first, record, currentRecords.entries.at(id)).empty()) {
        lock.entries.emplace(id, record);
      }
    }
  }
  return lock;
}

} // namespace mangala
