#include "check/tutorial/text_slots.h"

#include "check/tutorial/screen_words.h"
#include "check/tutorial/seat_names.h"
#include "pack/pack.h"
#include "pack/text/explanation.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::vector<Placeholder> placeholdersOf(const std::vector<Field>& facts) {
  std::vector<Placeholder> placeholders;
  for (const auto& fact : facts) {
    placeholders.push_back(
        {std::string(fact.name), fact.kind == Field::Kind::number, wordsOf(fact)});
  }
  return placeholders;
}

/// The placeholders that a text about a move can use.
std::vector<Placeholder> placeholdersOf(const Description& description) {
  auto placeholders = placeholdersOf(description.facts);
  for (const Interned phrase : description.phrases) {
    placeholders.push_back({std::string(phrase)});
  }
  return placeholders;
}

/// Dummy facts for a board that could not be played, so that its texts do not get a second error.
Values blankFacts(const Game& game) {
  Values facts;
  for (const auto& fact : game.facts()) {
    facts.push_back({fact.name, fact.kind == Field::Kind::number ? Value(-1) : Value(none)});
  }
  for (const Interned phrase : game.description().phrases) {
    facts.push_back({phrase, none});
  }
  if (game.hasChance()) {
    facts.insert(facts.end(), {{"odds", -1}, {"oddsOutOf", -1}});
  }
  return facts;
}

/// The facts that are the same for every passing move of the lesson.
Values sharedFacts(const Game& game, const PlayedLesson& lesson) {
  const auto passing = lesson.firstMoves(true);
  if (passing.empty()) {
    Values facts = blankFacts(game);
    const auto asked = lesson.source->task ? lesson.task().condition : std::nullopt;
    for (const Extreme& extreme : extremesTested(asked.value_or(Condition()))) {
      facts.push_back({extreme.name, -1});
    }
    return facts;
  }
  Values facts = passing.front()->outcome.facts;
  std::erase_if(facts, [&](const NamedValue& fact) {
    return std::ranges::any_of(passing, [&](const Attempt* attempt) {
      return valueOf(attempt->outcome.facts, fact.name) != fact.value;
    });
  });
  return facts;
}

void addPrefixed(Arguments& arguments, const std::string& prefix, const Values& facts) {
  for (const auto& [name, value] : facts) {
    arguments.emplace(prefix + capitalised(name), argumentOf(value));
  }
}

void addLessonArguments(const Game& game, const PlayedLesson& lesson, Arguments& arguments) {
  addPrefixed(arguments, "lesson", sharedFacts(game, lesson));
  addPrefixed(arguments, "lesson", {{"par", lesson.par}});
}

Arguments ruleArguments(const Game& game, const PlayedRule& rule, Arguments arguments) {
  for (std::size_t i = 0; i < rule.examples.size(); ++i) {
    const auto& outcome = rule.examples[i].outcome;
    for (const auto& [name, value] : outcome ? outcome->facts : blankFacts(game)) {
      arguments.emplace(examplePlaceholder(i, name), argumentOf(value));
    }
  }
  if (rule.lesson) {
    addLessonArguments(game, *rule.lesson, arguments);
  }
  return arguments;
}

void addRuleSlots(const Game& game, const PlayedRule& played, const Arguments& constants,
                  TextSlots& slots) {
  const Rule& rule = *played.source;
  TextSlot slot{true,      "the rule " + quote(rule.id),
                rule.span, ruleArguments(game, played, constants),
                {},        &played};
  // The rule's title is also shown above its lesson.
  (slots[ruleTitleKey(rule)] = slot).lesson = played.lesson ? &*played.lesson : nullptr;
  for (int number = 1; number <= mostTextsOfARule; ++number) {
    slot.isRequired = number == 1;
    slots[ruleTextKey(rule, number)] = slot;
  }
  if (played.lesson) {
    slot.lesson = &*played.lesson;
    slots[lessonTextKey(*rule.lesson)] = slot;
  }
  if (rule.lesson && rule.lesson->task) {
    slot.task = rule.lesson->task->value.get();
    slots.emplace(lessonTaskKey(*rule.lesson), slot);
  }
}

/// An exercise's texts describe its board and its rule's options. They cannot refer to the rule's
/// examples.
void addPracticeSlots(const Game& game, const Rule& rule, const PlayedLesson& exercise,
                      const Arguments& constants, TextSlots& slots) {
  const auto attach = [&](TextSlot& slot) {
    slot.lesson = &exercise;
    slot.practised = &rule;
    addLessonArguments(game, exercise, slot.fixed);
  };
  const Lesson& source = *exercise.source;
  attach(slots[lessonTextKey(source)] = {.neededBy = "the exercise " + quote(source.id),
                                         .fixed = constants});
  for (const TaskUse* use : source.tasks()) {
    if (use->value->isInline) {
      attach(slots.at(taskKey(*use->value)));
      attach(slots.at(missKey(*use->value)));
    }
  }
  if (source.task && !slots.contains(lessonTaskKey(source))) {
    TextSlot& slot = slots[lessonTaskKey(source)] = slots.at(taskKey(*source.task->value));
    slot.isRequired = false;
    attach(slot);
  }
}

/// Adds a slot only if the puzzle has a text, because a pack may have thousands of puzzles.
void addPuzzleSlot(const Pack& pack, const PlayedLesson& puzzle, const Arguments& constants,
                   TextSlots& slots) {
  const std::string key = lessonTextKey(*puzzle.source);
  if (std::ranges::any_of(pack.catalogs,
                          [&](auto& catalog) { return catalog.texts.contains(key); })) {
    TextSlot& slot = slots[key] = {.neededBy = "the puzzle " + quote(puzzle.source->id),
                                   .fixed = constants,
                                   .lesson = &puzzle};
    addLessonArguments(*pack.setup.game, puzzle, slot.fixed);
  }
}

void addTaskSlots(const Pack& pack, const Arguments& constants, TextSlots& slots) {
  const auto facts = placeholdersOf(pack.setup.game->description());
  for (const auto& task : pack.course.tasks) {
    TextSlot slot{false, "the task " + quote(task->name), {}, constants};
    addPrefixed(slot.fixed, "goal",
                task->condition ? comparisons(*task->condition) : blankFacts(*pack.setup.game));
    slot.task = task.get();
    slots[taskKey(*task)] = slot;
    slot.runtime = facts;
    slots[missKey(*task)] = slot;
  }
  const auto require = [&](const Lesson& lesson) {
    for (const TaskUse* use : lesson.tasks()) {
      // Require no text for a condition that has an error. It may be a misspelt name of a task that
      // already has a text.
      TextSlot& slot = slots.at(taskKey(*use->value));
      if (!slot.isRequired && use->value->condition) {
        slot.isRequired = true;
        slot.origin = use->span;
      }
    }
  };
  for (const auto& rule : pack.course.rules) {
    for (const Lesson* lesson : rule.lessons()) {
      require(*lesson);
    }
  }
  std::ranges::for_each(pack.course.puzzles, require);
}

void addMoveSlots(const Description& description, const Arguments& constants, TextSlots& slots) {
  const auto slotFor = [&](const Remark& remark) {
    const std::string moves =
        remark.when == Condition() ? "every move" : "a move where " + conditionText(remark.when);
    TextSlot slot{remark.possible, moves, {}, constants, placeholdersOf(description)};
    slot.when = remark.isDeclared ? &remark.when : nullptr;
    return slot;
  };
  for (const auto& remark : description.explanations) {
    slots[explanationKey(Speaker::you, remark)] = slotFor(remark);
    TextSlot& ofBot = slots[explanationKey(Speaker::bot, remark)] = slotFor(remark);
    // Other players read this text, so it must not use a secret fact.
    ofBot.isRequired = ofBot.isRequired && !testsSecret(description, remark.when);
    std::erase_if(ofBot.runtime, [&](const Placeholder& each) {
      return std::ranges::count(description.secretFacts, each.name) > 0;
    });
    if (!description.teams.empty() && !testsSecret(description, remark.when)) {
      (slots[explanationKey(Speaker::partner, remark)] = ofBot).isRequired = false;
    }
  }
  for (const auto& remark : description.hints) {
    slots[hintKey(remark)] = slotFor(remark);
  }
  slots[bluffKey].runtime = placeholdersOf(description);
  // A pack may keep the text of a ban that its options switch off.
  for (const auto ban : description.idleBans) {
    slots[banKey(ban)] = {.fixed = constants};
  }
  for (const auto ban : description.bans) {
    slots[banKey(ban)] = {
        true, "a move that is forbidden for a " + std::string(ban), {}, constants};
  }
}

/// If any seat has a name, every seat needs one.
void addSeatSlots(const Pack& pack, const Arguments& constants, TextSlots& slots) {
  TextSlots seats;
  bool isAnyNamed = false;
  // On the site, a built-in game seats as many players as its option allows.
  const Field* option =
      pack.setup.external ? nullptr : findNamed(pack.setup.engine->options, "players");
  for (Player player = 1; player <= (option != nullptr ? option->most : pack.setup.game->players());
       ++player) {
    const std::string key = seatNameKey(player);
    seats[key] = {
        true, fmt::format("player {}, since other seats have names", player), {}, constants};
    isAnyNamed = isAnyNamed || std::ranges::any_of(pack.catalogs, [&](const Catalog& catalog) {
                   return catalog.texts.contains(key);
                 });
  }
  if (isAnyNamed) {
    slots.merge(seats);
  }
}

void addScreenSlots(const Arguments& constants, TextSlots& slots) {
  for (const ScreenWord& word : screenWords()) {
    TextSlot& slot = slots[word.key] = {
        .neededBy = "the tutorial's screens", .fixed = constants, .isScreenWord = true};
    const Message english = *parseMessage(word.english);
    for (const Part* part : allParts(english)) {
      if (isPlaceholder(*part)) {
        slot.runtime.push_back({part->text, !isTextArgument(part->text)});
      }
    }
  }
  slots["MoveName"].runtime.insert(slots["MoveName"].runtime.end(), {{"verb"}, {"rest"}});
}

} // namespace

std::string ruleTitleKey(const Rule& rule) {
  return "Rule" + capitalised(rule.id) + "Title";
}

std::string ruleTextKey(const Rule& rule, int number) {
  return fmt::format("Rule{}Text{}", capitalised(rule.id), number);
}

std::string taskKey(const Task& task) {
  return "LessonTask" + task.textId;
}

std::string missKey(const Task& task) {
  return "LessonMiss" + task.textId;
}

std::string lessonTaskKey(const Lesson& lesson) {
  return "LessonTask" + capitalised(lesson.id);
}

std::string lessonTextKey(const Lesson& lesson) {
  return "LessonText" + capitalised(lesson.id);
}

std::string examplePlaceholder(std::size_t example, std::string_view fact) {
  return example == 0 ? std::string(fact)
                      : fmt::format("example{}{}", example + 1, capitalised(fact));
}

Names wordsOf(const Field& fact) {
  return fact.kind == Field::Kind::flag ? Names{"false", "true"}
                                        : Names(fact.choices.begin(), fact.choices.end());
}

Arguments packConstants(const Setup& setup) {
  Arguments constants = argumentsOf(setup.game->description().constants);
  if (setup.spans.contains("clockSeconds")) {
    const int seconds = setup.clockSeconds.value_or(0);
    constants.insert({{"clockSeconds", seconds * 1.0},
                      {"clockMinutes", seconds / 60.0},
                      {"clockUnit", seconds % 60 == 0 ? "minutes" : "seconds"}});
  }
  return constants;
}

TextSlots textSlots(const Pack& pack, const std::vector<PlayedRule>& rules,
                    const std::vector<PlayedLesson>& puzzles) {
  const Game& game = *pack.setup.game;
  const Arguments constants = packConstants(pack.setup);
  TextSlots slots;
  slots["GameTitle"] = {true, "the tutorial's screens", {}, constants};
  addScreenSlots(constants, slots);
  addSeatSlots(pack, constants, slots);
  slots[notationKey] = {.neededBy = "the list of moves", .fixed = constants};
  for (const auto& [key, placeholders] : labelsOf(*pack.look)) {
    slots.emplace(key,
                  TextSlot{true, "the site's board", {}, constants, placeholdersOf(placeholders)});
  }
  addMoveSlots(game.description(), constants, slots);
  addTaskSlots(pack, constants, slots);
  for (const auto& rule : rules) {
    addRuleSlots(game, rule, constants, slots);
  }
  for (const auto& rule : rules) {
    for (const auto& exercise : rule.practice) {
      addPracticeSlots(game, *rule.source, exercise, constants, slots);
    }
  }
  for (const auto& puzzle : puzzles) {
    addPuzzleSlot(pack, puzzle, constants, slots);
  }
  return slots;
}

} // namespace mangala
