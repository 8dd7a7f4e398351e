#include "check/tutorial/final_texts.h"

#include "check/replay/verdicts.h"
#include "check/tutorial/placeholders.h"
#include "check/tutorial/seat_names.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

/// The placeholders of this key that are numbers, according to its slot or to how any language uses
/// them.
std::set<std::string> numberPlaceholders(const Tutorial& tutorial,
                                         const std::vector<Wording>& wordings,
                                         const std::string& key) {
  std::set<std::string> names;
  if (const auto slot = tutorial.slots.find(key); slot != tutorial.slots.end()) {
    for (const auto& placeholder : slot->second.runtime) {
      if (placeholder.isNumber) {
        names.insert(placeholder.name);
      }
    }
  }
  for (const auto& wording : wordings) {
    for (const Part* part : allParts(wording.messages.at(key))) {
      if (part->counts() || part->kind == Part::Kind::number) {
        names.insert(part->text);
      }
    }
  }
  return names;
}

/// Rewrites each bare `{name}` for a language, so that every formatter displays it correctly.
struct Adaptation {
  /// FormatJS prints a bare number in Latin digits, so it must become `{name, number}` to get the
  /// language's digits.
  bool hasNativeDigits = false;
  /// In right-to-left text, notation such as `@1` must be isolated, or it is drawn as `1@`.
  bool isolatesNotation = false;
  std::set<std::string> numbers;

  Message operator()(const Message& message) const {
    Message adapted;
    for (Part part : message) {
      for (auto& branch : part.branches) {
        branch.message = (*this)(branch.message);
      }
      const bool isBare = part.kind == Part::Kind::argument;
      if (isBare && isolatesNotation && !numbers.contains(part.text)) {
        adapted.insert(adapted.end(),
                       {{Part::Kind::text, "\u2066"}, part, {Part::Kind::text, "\u2069"}});
        continue;
      }
      part.kind =
          isBare && hasNativeDigits && numbers.contains(part.text) ? Part::Kind::number : part.kind;
      adapted.push_back(std::move(part));
    }
    return adapted;
  }
};

/// Whether the task's text for a miss also suits a move that ends the game. It does if the task or
/// the text mentions the result.
bool allowsForTheEnd(const Tutorial& tutorial, const Task& task) {
  const auto& messages = tutorial.wordings.front().messages;
  const auto miss = messages.find(missKey(task));
  return miss == messages.end() || asksAboutResult(task.condition.value()) ||
         usesPlaceholder(miss->second, "result") || usesPlaceholder(miss->second, "endsGame");
}

/// Adapts a source text that is shown in another language. Clients choose a plural form by the
/// reader's language, which would give "1 stones" in Japanese. So each number that would get the
/// wrong form gets an exact branch.
Message countedAs(Message message, const Numbers& written, const Numbers& read) {
  constexpr int mostCounted = 200;
  for (Part& part : message) {
    for (Branch& branch : part.branches) {
      branch.message = countedAs(std::move(branch.message), written, read);
    }
    for (int number = mostCounted; part.counts() && number >= 0; --number) {
      const Branch& right = chosenBranch(part, number * 1.0, written);
      if (&right != &chosenBranch(part, number * 1.0, read)) {
        part.branches.insert(part.branches.begin(), {"=" + std::to_string(number), right.message});
      }
    }
  }
  return message;
}

/// In an unfinished language, uses the source text in place of each text that is missing or stale.
std::vector<Wording> withStandIns(const Tutorial& tutorial, std::vector<Wording> wordings) {
  const Wording& source = tutorial.wordings.front();
  for (Wording& wording : wordings) {
    if (!wording.catalog->isUnfinished) {
      continue;
    }
    const Numbers written(source.catalog->language);
    const Numbers read(wording.catalog->language);
    std::erase_if(wording.messages,
                  [&](auto& text) { return wording.withheld.contains(text.first); });
    for (const auto& [key, message] : source.messages) {
      if (!wording.messages.contains(key)) {
        wording.messages[key] =
            countedAs(fill(message, fixedArguments(tutorial, key), written), written, read);
      }
    }
  }
  return wordings;
}

/// Adds each screen word that a language lacks: the built-in word if there is one, or else the
/// source language's word, or else the English.
std::vector<Wording> withScreenWords(std::vector<Wording> wordings) {
  for (const ScreenWord& word : screenWords()) {
    std::optional<Message> source;
    for (Wording& wording : wordings) {
      const auto builtIn = word.in(wording.catalog->language);
      if (!wording.messages.contains(word.key)) {
        wording.messages[word.key] =
            source && !builtIn ? *source : *parseMessage(builtIn.value_or(word.english));
      }
      source = source.value_or(wording.messages.at(word.key));
    }
  }
  return wordings;
}

} // namespace

std::vector<FinalTexts> finalTexts(const Tutorial& tutorial, bool ofSourceAlone) {
  const auto wordings = withScreenWords(withStandIns(
      tutorial, ofSourceAlone ? std::vector{tutorial.wordings.front()} : tutorial.wordings));
  // Keep only the keys that every language has. Without errors, any other key is unused.
  std::map<std::string, std::set<std::string>> numbersByKey;
  for (const auto& [key, message] : wordings.front().messages) {
    if (std::ranges::all_of(wordings,
                            [&, &key = key](auto& w) { return w.messages.contains(key); })) {
      numbersByKey[key] = numberPlaceholders(tutorial, wordings, key);
    }
  }
  std::vector<FinalTexts> all;
  for (const auto& [catalog, messages, withheld, hashes] : wordings) {
    const Numbers numbers(catalog->language);
    Adaptation adapt{.hasNativeDigits = numbers.format(1) != "1"};
    const bool readsRightToLeft = isRightToLeft(catalog->language);
    std::map<std::string, Message> filled;
    std::map<std::string, std::string> patterns;
    for (const auto& [key, numberNames] : numbersByKey) {
      Message& message = filled[key] =
          fill(messages.at(key), fixedArguments(tutorial, key), numbers);
      if (adapt.hasNativeDigits || readsRightToLeft) {
        adapt.isolatesNotation = readsRightToLeft && tutorial.slots.contains(key);
        adapt.numbers = numberNames;
        message = fill(adapt(message), {}, numbers);
      }
      patterns[key] = patternOf(message);
    }
    if (patterns.contains(seatNameKey(1))) {
      for (const auto& [key, message] : wordsWithSeatNames({catalog->language, patterns})) {
        patterns[key] = patternOf(filled[key] = message);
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
  const std::string lessonKey = lessonTaskKey(*lesson.source);
  const auto slot = tutorial.slots.find(lessonKey);
  const bool isWritten = slot != tutorial.slots.end() &&
                         (slot->second.rule != nullptr || slot->second.lesson == &lesson) &&
                         tutorial.wordings.front().messages.contains(lessonKey);
  return isWritten && (depth == 0 || lesson.source->within) ? lessonKey
                                                            : taskKey(lesson.task(depth));
}

std::string verdictKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth,
                         const Attempt& attempt) {
  if (attempt.passes) {
    return attempt.next.empty() ? "LessonPassed" : "LessonGoesOn";
  }
  if (tutorial.game().isBluff(attempt.outcome)) {
    return bluffKey;
  }
  const bool hadTimeLeft = lesson.source->within && depth + 1 < lesson.source->moves();
  if (hadTimeLeft) {
    return "LessonRefuted";
  }
  return attempt.reached().isOver() && !allowsForTheEnd(tutorial, lesson.task(depth))
             ? "LessonFailed"
             : missKeyOf(tutorial, lesson.task(depth));
}

std::string missKeyOf(const Tutorial& tutorial, const Task& task) {
  return tutorial.wordings.front().messages.contains(missKey(task)) ? missKey(task)
                                                                    : "LessonFailed";
}

} // namespace mangala
