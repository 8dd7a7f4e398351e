#include "check/drift/records.h"

#include <algorithm>

namespace mangala {

Names unreadChanges(const Tutorial& tutorial, const TextRecord& recorded,
                    const TextRecord& current) {
  Names sentences(recorded.changesUnread.begin(), recorded.changesUnread.end());
  for (const RuleChange& change : tutorial.recorded.changes) {
    // A text that teaches the option is stale already, and says so in fewer words.
    if (current.changesRead.contains(change.id) && !recorded.changesRead.contains(change.id) &&
        !(recorded.options.contains(change.option) && current.options.contains(change.option))) {
      sentences.push_back(inRecordedGame(change.sentence));
    }
  }
  const bool wasCompared = tutorial.recorded.lock.has_value();
  if (wasCompared && sentences.empty() &&
      !std::ranges::includes(current.changesRead, recorded.changesRead)) {
    sentences.emplace_back("it was accepted for a change of rule that has since been undone");
  }
  return sentences;
}

Lock withChangesSettled(const Tutorial& tutorial, Lock lock) {
  const auto& current = tutorial.currentRecords.value().entries;
  for (auto& [id, record] : lock.entries) {
    // A language that is switched off has no current record, and rests on what its source does.
    auto now = current.find(id);
    now = now != current.end() ? now : current.find({id.first, tutorial.source.catalog->language});
    if (now != current.end()) {
      std::ranges::copy(unreadChanges(tutorial, record, now->second),
                        std::inserter(record.changesUnread, record.changesUnread.end()));
    }
    record.changesRead.clear();
  }
  return lock;
}

} // namespace mangala
