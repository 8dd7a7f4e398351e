#include "check/drift/records.h"

#include <algorithm>

namespace mangala {
namespace {

bool isPending(const std::string& id) {
  return id.starts_with(pendingMark);
}

bool hasChange(const TextRecord& record, const std::string& id) {
  return record.changeIds.contains(id) || record.changeIds.contains(pendingMark + id);
}

} // namespace

std::set<std::string> changeIdsOf(const RecordedPlay& recorded, const Rule& rule) {
  std::set<std::string> ids;
  for (const RuleChange& change : recorded.changes) {
    if (change.isAbout(&rule)) {
      ids.insert(pendingMark + change.id);
    }
  }
  for (const auto& change : recorded.lock ? recorded.lock->acceptedChanges.about(rule.id)
                                          : std::vector<AcceptedChange>()) {
    ids.insert(change.id);
  }
  return ids;
}

std::set<std::string> idsOnceRecorded(const std::set<std::string>& ids) {
  std::set<std::string> recorded;
  for (const std::string& id : ids) {
    if (isPending(id)) {
      recorded.insert(id.substr(1));
    }
  }
  return recorded.empty() ? ids : recorded;
}

AcceptedChanges changesOnceRecorded(const Tutorial& tutorial) {
  const auto& [state, lock, pending] = tutorial.recorded;
  AcceptedChanges accepted;
  for (const Rule& rule : tutorial.pack->course.rules) {
    const std::size_t countBefore = accepted.all().size();
    for (const RuleChange& change : pending) {
      if (change.isAbout(&rule)) {
        accepted.add({rule.id, change.id, inRecordedGame(change.sentence)});
      }
    }
    if (lock && accepted.all().size() == countBefore) {
      for (const AcceptedChange& change : lock->acceptedChanges.about(rule.id)) {
        accepted.add(change);
      }
    }
  }
  return accepted;
}

std::set<std::string> unreadChanges(const Tutorial& tutorial, const TextRecord& recorded,
                                    const TextRecord& current) {
  std::set<std::string> sentences = recorded.changesUnread;
  const auto& [state, lock, pending] = tutorial.recorded;
  if (!lock) {
    return sentences;
  }
  const auto isUnread = [&](const std::string& id) {
    return hasChange(current, id) && !hasChange(recorded, id);
  };
  for (const RuleChange& change : pending) {
    if (isUnread(change.id)) {
      sentences.insert(inRecordedGame(change.sentence));
    }
  }
  for (const std::string& marked : current.changeIds) {
    if (const std::string id = marked.substr(isPending(marked) ? 1 : 0); isUnread(id)) {
      sentences.merge(lock->acceptedChanges.sentencesOf(id));
    }
  }
  if (sentences.empty() && std::ranges::any_of(recorded.changeIds, [&](const std::string& id) {
        return isPending(id) && !hasChange(current, id.substr(1));
      })) {
    sentences.emplace("it was accepted for a change of rule that has since been undone");
  }
  return sentences;
}

Lock withChangesRecorded(const Tutorial& tutorial, Lock lock) {
  const auto& current = tutorial.currentRecords.value().entries;
  for (auto& [id, record] : lock.entries) {
    // A language that is switched off has no current record, and rests on what its source does.
    auto now = current.find(id);
    now = now != current.end() ? now : current.find({id.first, tutorial.source.catalog->language});
    if (now != current.end()) {
      record.changesUnread = unreadChanges(tutorial, record, now->second);
      record.changeIds = idsOnceRecorded(now->second.changeIds);
    }
  }
  return lock;
}

} // namespace mangala
