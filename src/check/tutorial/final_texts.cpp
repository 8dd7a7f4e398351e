#include "check/tutorial/final_texts.h"

#include "check/replay/verdicts.h"
#include "check/tutorial/placeholders.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

/// The placeholders that clients fill with numbers, as far as the slot or any language tells.
std::set<std::string> numberPlaceholders(const Tutorial& tutorial,
                                         const std::vector<Wording>& wordings,
                                         const std::string& key) {
  std::set<std::string> names;
  if (const auto slot = tutorial.slots.find(key); slot != tutorial.slots.end()) {
    for (const auto& placeholder : slot->second.live) {
      names.insert(placeholder.isNumber ? placeholder.name : "");
    }
  }
  for (const auto& wording : wordings) {
    for (const Part* part : allParts(wording.messages.at(key))) {
      names.insert(part->counts() || part->kind == Part::Kind::number ? part->text : "");
    }
  }
  return names;
}

/// What a language needs done to a bare `{name}`, so that every formatter shows it rightly.
struct Adaptation {
  /// FormatJS gives a bare number Latin digits, and `{name, number}` the language's own.
  bool hasOwnDigits = false;
  /// Among right-to-left words, the notation `@1` would be drawn as `1@`.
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
          isBare && hasOwnDigits && numbers.contains(part.text) ? Part::Kind::number : part.kind;
      adapted.push_back(std::move(part));
    }
    return adapted;
  }
};

/// A text for a miss is written for a game that goes on, unless it or its task looks at the end.
bool allowsForTheEnd(const Tutorial& tutorial, const Task& task) {
  const auto& messages = tutorial.wordings.front().messages;
  const auto miss = messages.find(missKey(task));
  return miss == messages.end() || asksAboutResult(task.condition.value()) ||
         usesPlaceholder(miss->second, "result") || usesPlaceholder(miss->second, "endsGame");
}

/// Clients choose a plural's form by the reader's language. A number for which that would be the
/// wrong one, as "1 stones" would be under Japanese, gets a branch of its own.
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

/// In a draft, the source's text stands in for each that is missing or stale.
std::vector<Wording> withStandIns(const Tutorial& tutorial, std::vector<Wording> wordings) {
  const Wording& source = tutorial.wordings.front();
  for (Wording& wording : wordings) {
    if (!wording.catalog->isDraft) {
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

/// A word that a language lacks is the source language's, and failing that English.
std::vector<Wording> withScreenWords(std::vector<Wording> whole) {
  for (const ScreenWord& word : screenWords()) {
    std::optional<Message> source;
    for (Wording& wording : whole) {
      const auto builtIn = word.in(wording.catalog->language);
      if (!wording.messages.contains(word.key)) {
        wording.messages[word.key] =
            source && !builtIn ? *source : *parseMessage(builtIn.value_or(word.english));
      }
      source = source.value_or(wording.messages.at(word.key));
    }
  }
  return whole;
}

} // namespace

std::vector<FinalTexts> finalTexts(const Tutorial& tutorial, bool ofSourceAlone) {
  const auto wordings = withScreenWords(withStandIns(
      tutorial, ofSourceAlone ? std::vector{tutorial.wordings.front()} : tutorial.wordings));
  // Only an unused text can be absent from a language without an error.
  std::map<std::string, std::set<std::string>> numbersByKey;
  for (const auto& [key, message] : wordings.front().messages) {
    if (std::ranges::all_of(wordings,
                            [&, &key = key](auto& w) { return w.messages.contains(key); })) {
      numbersByKey[key] = numberPlaceholders(tutorial, wordings, key);
    }
  }
  std::vector<FinalTexts> all;
  for (const auto& [catalog, messages, withheld, digests] : wordings) {
    const Numbers numbers(catalog->language);
    Adaptation adapt{.hasOwnDigits = numbers.format(1) != "1"};
    const bool isTurned = isRightToLeft(catalog->language);
    std::map<std::string, Message> filled;
    std::map<std::string, std::string> patterns;
    for (const auto& [key, numberNames] : numbersByKey) {
      Message& message = filled[key] =
          fill(messages.at(key), fixedArguments(tutorial, key), numbers);
      if (adapt.hasOwnDigits || isTurned) {
        adapt.isolatesNotation = isTurned && tutorial.slots.contains(key);
        adapt.numbers = numberNames;
        message = fill(adapt(message), {}, numbers);
      }
      patterns[key] = patternOf(message);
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
  const bool isWritten = slot != tutorial.slots.end() &&
                         (slot->second.rule != nullptr || slot->second.lesson == &lesson) &&
                         tutorial.wordings.front().messages.contains(own);
  return isWritten && (depth == 0 || lesson.source->within) ? own : taskKey(lesson.task(depth));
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
