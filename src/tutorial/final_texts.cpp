#include "tutorial/final_texts.h"

#include <algorithm>

namespace mangala {

std::vector<FinalTexts> finalTexts(const Tutorial& tutorial) {
  const Arguments constants = packConstants(tutorial.pack->setup);
  const auto isInEveryLanguage = [&](const std::string& key) {
    return std::ranges::all_of(tutorial.wordings,
                               [&](auto& w) { return w.messages.contains(key); });
  };
  std::vector<FinalTexts> all;
  for (const auto& [catalog, messages] : tutorial.wordings) {
    const Numbers numbers(catalog->language);
    std::map<std::string, Message> filled;
    std::map<std::string, std::string> patterns;
    for (const auto& [key, message] : messages) {
      // Only an unused text can be absent from a language without an error.
      if (isInEveryLanguage(key)) {
        const auto slot = tutorial.slots.find(key);
        filled[key] =
            fill(message, slot != tutorial.slots.end() ? slot->second.fixed : constants, numbers);
        patterns[key] = patternOf(filled[key]);
      }
    }
    all.push_back({std::move(filled), Translator(catalog->language, std::move(patterns))});
  }
  return all;
}

Names textKeysOf(const Tutorial& tutorial, const Rule& rule) {
  Names keys;
  for (int number = 1; number <= mostTextsOfARule; ++number) {
    if (tutorial.wordings.front().messages.contains(ruleTextKey(rule, number))) {
      keys.push_back(ruleTextKey(rule, number));
    }
  }
  return keys;
}

std::string taskKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth) {
  const std::string own = ownTaskKey(*lesson.source);
  const auto slot = tutorial.slots.find(own);
  const bool isWritten = slot != tutorial.slots.end() && slot->second.rule != nullptr &&
                         tutorial.wordings.front().messages.contains(own);
  return isWritten && (depth == 0 || lesson.source->within) ? own : taskKey(lesson.task(depth));
}

std::string verdictKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth,
                         const Attempt& attempt) {
  if (attempt.passes) {
    return attempt.next.empty() ? "LessonPassed" : "LessonGoesOn";
  }
  const bool hadTimeLeft = lesson.source->within && depth + 1 < lesson.source->moves();
  return hadTimeLeft ? "LessonRefuted" : missKeyOf(tutorial, lesson.task(depth));
}

std::string missKeyOf(const Tutorial& tutorial, const Task& task) {
  return tutorial.wordings.front().messages.contains(missKey(task)) ? missKey(task)
                                                                    : "LessonFailed";
}

} // namespace mangala
