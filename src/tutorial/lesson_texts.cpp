#include "tutorial/lesson_texts.h"

#include "tutorial/final_texts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// A fact of an example, as a placeholder quotes it.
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

/// In any language, since a translation may use more placeholders than its source.
bool quotesAnotherBoard(const Tutorial& tutorial, const PlayedRule& rule, const std::string& key) {
  return std::ranges::any_of(tutorial.wordings, [&](const Wording& wording) {
    return std::ranges::any_of(allParts(wording.messages.at(key)), [&](const Part* part) {
      const auto quoted = isPlaceholder(*part) ? quotationOf(rule, part->text) : std::nullopt;
      return quoted && quoted->outcome->before != rule.lesson.value().position;
    });
  });
}

} // namespace

Names lessonTextKeys(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule) {
  const std::string own = lessonTextKey(*lesson.source);
  if (tutorial.slots.contains(own) && tutorial.wordings.front().messages.contains(own)) {
    return {own};
  }
  Names keys = rule != nullptr ? textKeysOf(tutorial, *rule->source) : Names();
  std::erase_if(keys, [&](auto& key) { return quotesAnotherBoard(tutorial, *rule, key); });
  return keys;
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
  // A task that describes a move, as "the pit with 4 stones" does, names it too.
  const Field* field = findNamed(tutorial.game().description.facts, fact.name);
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
