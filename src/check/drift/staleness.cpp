#include "check/drift/hashes.h"
#include "check/drift/records.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Returns nothing for a board that cannot be played now, since that has its own error.
std::string changeOfBoard(const Game& game, const std::string& name, const BoardRecord& old,
                          const BoardRecord* now) {
  if (now == nullptr) {
    return name + " is gone";
  }
  return *now == BoardRecord() ? "" : boardChange(game.layout(), name, old, *now);
}

/// `words` is empty if the lock has no hash of the words alone.
bool isSame(const std::string& text, const std::string& words, const std::string& otherText,
            const std::string& otherWords) {
  return text == otherText || (!words.empty() && words == otherWords);
}

} // namespace

bool isReworded(const TextRecord& recorded, const TextRecord& current) {
  return !isSame(recorded.text, recorded.words, current.text, current.words);
}

bool isSourceEdited(const TextRecord& recorded, const TextRecord& current) {
  return !isSame(recorded.source, recorded.sourceWords, current.source, current.sourceWords);
}

const Wording* sourceWordingOf(const Tutorial& tutorial, const std::string& key,
                               const TextRecord& recorded) {
  const auto language = std::string_view(recorded.source).substr(0, recorded.source.find(':'));
  const auto found = std::ranges::find_if(tutorial.wordings, [&](const Wording& wording) {
    return wording.catalog->language == language && wording.messages.contains(key);
  });
  return found != tutorial.wordings.end() ? &*found : nullptr;
}

Names staleReasons(const Tutorial& tutorial, const std::string& key, const TextRecord& recorded,
                   const TextRecord& current) {
  Names reasons;
  if (recorded.source == unfinishedMark) {
    reasons.emplace_back("its translator marked it as unfinished");
  } else if (recorded.source == olderRulesMark) {
    reasons.emplace_back("what it describes was changed while it was with its translator");
  }
  if (const Wording* source =
          recorded.source != current.source ? sourceWordingOf(tutorial, key, recorded) : nullptr) {
    const std::string& language = source->catalog->language;
    const Message& message = source->messages.at(key);
    if (isSourceEdited(recorded, {.source = language + ":" + messageHash(message),
                                  .sourceWords = wordsHash(message)})) {
      reasons.push_back(fmt::format("its `{}` source was edited", language));
    }
  }
  for (const auto& [name, old] : recorded.options) {
    if (const auto now = optionText(tutorial.pack->setup, name); now != old) {
      reasons.push_back(fmt::format("`{}` was {}, now {}", name, old, now));
    }
  }
  if (!recorded.task.empty() && !current.task.empty() && recorded.task != current.task) {
    reasons.push_back(
        tutorial.slots.at(key).when != nullptr
            ? fmt::format("it was said when {}, now when {}", recorded.task, current.task)
            : fmt::format("the task asked that {}, now that {}", recorded.task, current.task));
  }
  if (!std::ranges::includes(current.laws, recorded.laws)) {
    reasons.emplace_back("a law of its rule was changed or removed");
  }
  if (recorded.lesson) {
    reasons.push_back(changeOfBoard(tutorial.game(), "the lesson", *recorded.lesson,
                                    current.lesson ? &*current.lesson : nullptr));
  }
  // Compare examples by their position in the list, because placeholders refer to them that way.
  const auto compare = [&](const char* kind, const auto& old, const auto& now) {
    for (std::size_t i = 0; i < old.size(); ++i) {
      reasons.push_back(changeOfBoard(tutorial.game(), fmt::format("{} {}", kind, i + 1), old[i],
                                      i < now.size() ? &now[i] : nullptr));
    }
  };
  compare("example", recorded.examples, current.examples);
  compare("forbidden move", recorded.forbidden, current.forbidden);
  std::erase(reasons, "");
  for (const std::string& change : unreadChanges(tutorial, recorded, current)) {
    // The sentence for a changed option starts with a reason that is in the list already.
    if (std::ranges::none_of(reasons,
                             [&](auto& reason) { return change.starts_with(reason + ":"); })) {
      reasons.push_back(change);
    }
  }
  return reasons;
}

bool isRecorded(const TextRecord& recorded, TextRecord current) {
  const auto forgetNewFacts = [](const BoardRecord& old, BoardRecord& now) {
    std::erase_if(now.facts, [&](auto& fact) {
      return !old.facts.empty() && !old.facts.contains(fact.first);
    });
  };
  for (std::size_t i = 0; i < std::min(recorded.examples.size(), current.examples.size()); ++i) {
    forgetNewFacts(recorded.examples[i], current.examples[i]);
  }
  if (recorded.lesson && current.lesson) {
    forgetNewFacts(*recorded.lesson, *current.lesson);
  }
  current.isDrafted = recorded.isDrafted;
  current.sourceText = recorded.sourceText;
  return recorded == current;
}

bool isStillDrafted(const TextRecord& recorded, const TextRecord& current) {
  return recorded.isDrafted && recorded.text == current.text;
}

LockDifferences compareWithLock(const Tutorial& tutorial) {
  LockDifferences found;
  for (const auto& [id, current] : tutorial.currentRecords.value().entries) {
    if (!tutorial.lock || !tutorial.lock->entries.contains(id)) {
      found.unrecorded.insert(id);
      continue;
    }
    const TextRecord& recorded = tutorial.lock->entries.at(id);
    if (Names reasons = staleReasons(tutorial, id.first, recorded, current); !reasons.empty()) {
      found.stale[id] = std::move(reasons);
    } else if (!isRecorded(recorded, current)) {
      found.unrecorded.insert(id);
    }
  }
  return found;
}

} // namespace mangala
