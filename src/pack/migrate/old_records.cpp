#include "pack/migrate/migrate.h"

#include <algorithm>

namespace mangala {
namespace {

/// A lock of a later format can still hold format 1 records, for a language that is switched off.
bool isOfFormat1(const TextRecord& record) {
  return record.words.empty();
}

/// Returns the record as format 1 would have stored it.
TextRecord inFormat1(TextRecord record) {
  record.words = record.sourceWords = record.sourceText = "";
  record.laws.clear();
  for (BoardRecord& example : record.examples) {
    example.facts.clear();
  }
  if (record.lesson) {
    record.lesson->facts.clear();
  }
  return record;
}

bool isUnchanged(const std::string& key, TextRecord old, const TextRecord& current) {
  old.sourceText.clear();
  // Format 1 treated a lesson's text as a custom key, and so recorded no board for it.
  const TextRecord withoutBoards{.text = current.text, .source = current.source};
  return old == inFormat1(current) || (key.starts_with("LessonText") && old == withoutBoards);
}

/// Fills in what format 1 did not record: laws, facts, and hashes without punctuation.
void completeFormat1(const std::string& key, TextRecord& old, const TextRecord& inFormat2) {
  if (isUnchanged(key, old, inFormat2)) {
    old = inFormat2;
  } else if (old.text == inFormat2.text) {
    old.words = inFormat2.words;
  }
}

/// Converts each part of the record that format 2 would still record alike. A part that has changed
/// keeps its old value, so that it differs from the current record.
void convertBoard(BoardRecord& old, const BoardRecord& inFormat2, const BoardRecord& current) {
  const auto convert = [&](auto BoardRecord::* part) {
    old.*part = old.*part == inFormat2.*part ? current.*part : old.*part;
  };
  if (current == BoardRecord()) {
    return;
  }
  const bool wasUnchanged = old.after == inFormat2.after;
  std::ranges::for_each(std::array{&BoardRecord::board, &BoardRecord::after, &BoardRecord::moves,
                                   &BoardRecord::score},
                        convert);
  convert(&BoardRecord::ends);
  for (const auto& [name, value] : current.facts) {
    const auto before = old.facts.find(name);
    const auto oldWay = inFormat2.facts.find(name);
    // Format 2 had the next player inside `after`.
    if (oldWay == inFormat2.facts.end() ? wasUnchanged && !old.facts.empty()
                                        : before != old.facts.end() && *before == *oldWay) {
      old.facts[name] = value;
    }
  }
}

/// Returns whether every board now has its current record, apart from facts that are new.
bool convertBoards(TextRecord& old, const TextRecord& inFormat2, const TextRecord& current) {
  bool isConverted = old.examples.size() <= current.examples.size() &&
                     old.forbidden.size() <= current.forbidden.size() &&
                     (!old.lesson || current.lesson);
  const auto convert = [&](BoardRecord& board, const BoardRecord& oldWay, const BoardRecord& now) {
    convertBoard(board, oldWay, now);
    isConverted = isConverted && now != BoardRecord() && boardChange({}, "", board, now).empty();
  };
  for (const auto list : {&TextRecord::examples, &TextRecord::forbidden}) {
    for (std::size_t i = 0; i < std::min((old.*list).size(), (current.*list).size()); ++i) {
      convert((old.*list)[i], (inFormat2.*list)[i], (current.*list)[i]);
    }
  }
  if (old.lesson && current.lesson && inFormat2.lesson) {
    convert(*old.lesson, *inFormat2.lesson, *current.lesson);
  }
  return isConverted;
}

} // namespace

Lock withFormatNoted(Lock lock, std::optional<int> format) {
  for (auto& [id, record] : lock.entries) {
    const bool hasBoards = !record.examples.empty() || !record.forbidden.empty() || record.lesson;
    if (format.value_or(lockFormat) < lockFormat && hasBoards) {
      record.hasOldBoards = true;
    }
  }
  return lock;
}

Lock withOldRecordsConverted(Lock lock, const Lock& currentRecords,
                             const RecordTexts& recordTexts) {
  const auto isOld = [&](const auto& entry) {
    return (entry.second.hasOldBoards || isOfFormat1(entry.second)) &&
           currentRecords.entries.contains(entry.first);
  };
  if (std::ranges::none_of(lock.entries, isOld)) {
    return lock;
  }
  const Lock inFormat2 = recordTexts(oldRecordOf);
  for (auto& entry : lock.entries) {
    if (auto& [id, old] = entry; isOld(entry)) {
      // The mark would make a format 1 record differ from what it is compared with.
      old.hasOldBoards = false;
      if (isOfFormat1(old)) {
        completeFormat1(id.first, old, inFormat2.entries.at(id));
      }
      old.hasOldBoards =
          !convertBoards(old, inFormat2.entries.at(id), currentRecords.entries.at(id));
    }
  }
  return lock;
}

} // namespace mangala
