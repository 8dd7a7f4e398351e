#include "check/tutorial/lesson_texts.h"

#include "check/tutorial/final_texts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// The fact of an example that a placeholder refers to.
struct Quotation {
  std::size_t example = 0;
  const Outcome* outcome = nullptr;
  NamedValue fact;
};

std::optional<Quotation> quotationOf(const PlayedRule& rule, const std::string& placeholder) {
  for (std::size_t i = 0; i < rule.examples.size(); ++i) {
    const auto& outcome = rule.examples[i].outcome;
    for (std::size_t fact = 0; outcome && fact < outcome->facts.size(); ++fact) {
      if (examplePlaceholder(i, outcome->facts[fact].name) == placeholder) {
        return Quotation{i, &*outcome, outcome->facts[fact]};
      }
    }
  }
  return std::nullopt;
}

/// Whether the text has a placeholder about a board other than the lesson's. Every language is
/// checked, because a translation may use more placeholders than its source.
bool quotesAnotherBoard(const Tutorial& tutorial, const PlayedRule& rule, const std::string& key,
                        const PlayedLesson* lesson) {
  const auto isOfAnother = [&](const Part* part) {
    if (!isPlaceholder(*part)) {
      return false;
    }
    if (const auto quoted = quotationOf(rule, part->text)) {
      return lesson == nullptr || quoted->outcome->before != lesson->position;
    }
    return rule.lesson && lesson != &*rule.lesson && part->text.starts_with("lesson");
  };
  return std::ranges::any_of(tutorial.wordings, [&](const Wording& wording) {
    const auto message = wording.messages.find(key);
    return message != wording.messages.end() &&
           std::ranges::any_of(allParts(message->second), isOfAnother);
  });
}

/// If the placeholder names a move, the fact that it stands for and that fact's value.
std::optional<NamedValue> moveNamedBy(const Game& game, const PlayedRule& rule,
                                      const std::string& placeholder) {
  const PlayedLesson& lesson = rule.lesson.value();
  const auto quoted = quotationOf(rule, placeholder);
  for (const Field& field : game.facts()) {
    if (field.textOnly && quoted && quoted->fact.name == field.name) {
      return quoted->fact;
    }
    if (field.textOnly && placeholder == "lesson" + capitalised(field.name)) {
      return NamedValue{field.name,
                        valueOf(lesson.firstMoves(true).front()->outcome.facts, field.name)};
    }
  }
  return std::nullopt;
}

} // namespace

Names ruleTextKeysFor(const Tutorial& tutorial, const PlayedRule& rule,
                      const PlayedLesson* lesson) {
  Names keys = textKeysOf(tutorial, *rule.source);
  std::erase_if(keys, [&](auto& key) { return quotesAnotherBoard(tutorial, rule, key, lesson); });
  return keys;
}

Names lessonTextKeys(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule) {
  const std::string lessonKey = lessonTextKey(*lesson.source);
  if (tutorial.hasText(lessonKey)) {
    return {lessonKey};
  }
  return rule != nullptr ? ruleTextKeysFor(tutorial, *rule, &lesson) : Names();
}

std::optional<Failure> whyGivenAway(const Tutorial& tutorial, const std::string& key,
                                    const TextSlot& slot, const std::string& placeholder) {
  // Check only the rule's general texts. A text that is written for the lesson may give the answer
  // on purpose.
  const bool isRuleText = slot.rule != nullptr && slot.rule->lesson && slot.lesson == nullptr;
  const PlayedLesson* lesson = isRuleText ? &*slot.rule->lesson : nullptr;
  if (lesson == nullptr || !lesson->position || !lesson->works()) {
    return std::nullopt;
  }
  const auto named = moveNamedBy(tutorial.game(), *slot.rule, placeholder);
  const auto isNamed = [&](const Attempt* attempt) {
    return named && valueOf(attempt->outcome.facts, named->name) == named->value;
  };
  const auto failing = lesson->firstMoves(false);
  // The last condition is tested last because it is slow: it reads every language.
  if (failing.empty() || std::ranges::any_of(failing, isNamed) ||
      std::ranges::none_of(lesson->firstMoves(true), isNamed) ||
      std::ranges::count(lessonTextKeys(tutorial, *lesson, slot.rule), key) == 0) {
    return std::nullopt;
  }
  return Failure{fmt::format("`{{{}}}` tells the answer to the lesson {}", placeholder,
                             quote(lesson->source->id)),
                 fmt::format("write `{}` for the lesson to show, or give it another board",
                             lessonTextKey(*lesson->source))};
}

std::optional<Failure> whyDangling(const Tutorial& tutorial, const PlayedRule& rule,
                                   const std::string& key, const Message& english) {
  static const auto backwardWords = split("Both Neither Otherwise So Then These They Those", " ");
  const std::string pattern = patternOf(english);
  const std::string word = pattern.substr(0, pattern.find_first_of(" ,"));
  if (!rule.lesson || std::ranges::count(backwardWords, word) == 0) {
    return std::nullopt;
  }
  const Names all = textKeysOf(tutorial, *rule.source);
  const Names shown = ruleTextKeysFor(tutorial, rule, nullptr);
  if (shown.empty() || shown.front() != key || all.front() == key) {
    return std::nullopt;
  }
  return Failure{fmt::format("a hint would start with {}, because hints leave out {}", quote(word),
                             quote(all.front())),
                 fmt::format("{} has a placeholder about one board; reword it without that "
                             "placeholder, or let this sentence stand alone",
                             quote(all.front()))};
}

std::optional<Failure> whyWrongBoard(const Tutorial& tutorial, const TextSlot& slot,
                                     const std::string& placeholder) {
  const bool isPlayed = slot.rule != nullptr && slot.lesson != nullptr && slot.lesson->position;
  const auto quoted = isPlayed ? quotationOf(*slot.rule, placeholder) : std::nullopt;
  if (!quoted) {
    return std::nullopt;
  }
  const auto& [example, outcome, fact] = *quoted;
  const std::string ofLesson = "lesson" + capitalised(fact.name);
  const std::string help =
      slot.fixed.contains(ofLesson)
          ? fmt::format("write `{{{}}}`, which is of the lesson's own board", ofLesson)
          : "leave it out, or quote an example on the lesson's board whose move passes";
  if (outcome->before != slot.lesson->position) {
    return Failure{fmt::format("`{{{}}}` is of example {}, which is not on the lesson's board",
                               placeholder, example + 1),
                   help};
  }
  // A task can name a move by describing it, as in "the pit with 4 stones", so any fact counts
  // there.
  const Field* field = findNamed(tutorial.game().facts(), fact.name);
  const bool namesMove = slot.task != nullptr || (field != nullptr && field->textOnly);
  const auto passing = slot.lesson->firstMoves(true);
  if (namesMove && field != nullptr && !passing.empty() &&
      std::ranges::none_of(passing, [&, &fact = fact](const Attempt* attempt) {
        return valueOf(attempt->outcome.facts, fact.name) == fact.value;
      })) {
    return Failure{fmt::format("`{{{}}}` points at {}, which fails the lesson", placeholder,
                               tutorial.game().nameMove(outcome->move)),
                   help};
  }
  return std::nullopt;
}

} // namespace mangala
