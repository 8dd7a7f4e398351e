#include "check/drift/records.h"

#include "base/strings.h"
#include "check/drift/hashes.h"
#include "engine/outcome_json.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

// Users' lock files store what this file computes, so any change here changes the lock format.
namespace mangala {
namespace {

/// Ignores the order in which the outcomes are listed.
std::string oddsHash(const Game& game, const Position& position) {
  Names odds = namesOf(game.chanceOutcomes(position), [](const WeightedMove& outcome) {
    return fmt::format("{}:{}", outcome.move, outcome.weight);
  });
  std::ranges::sort(odds);
  return shortHash(join(odds));
}

/// The facts of the moves, and those details that are text. A game that writes a board as its moves
/// needs these, because the board looks the same even after the rules change.
std::map<std::string, std::string> factsOf(const Game& game,
                                           const std::vector<const Outcome*>& outcomes) {
  std::map<std::string, Names> values;
  for (const Outcome* outcome : outcomes) {
    // The proved facts come last, and the record leaves them out.
    for (const auto& [name, value] : std::span(outcome->facts).first(game.facts().size())) {
      values[std::string(name)].push_back(valueText(value));
    }
    // A sentence may be about the roll that this move is, or about the roll that follows it.
    if (const Position& due = outcome->before.awaitsChance ? outcome->before : outcome->after;
        game.hasChance()) {
      values["odds"].push_back(due.awaitsChance ? hashMark + oddsHash(game, due) : "none");
    }
    // For an external engine, record only the declared facts, because its other fields could be
    // anything.
    const Json details = game.isDeclaredByPack() ? Json::object() : game.details(*outcome);
    for (const auto& field : details.items()) {
      if (field.value().is_string() &&
          split(field.key(), " \r\n") == std::vector{std::string_view(field.key())}) {
        values[field.key()].push_back(hashMark + shortHash(field.value().get<std::string>()));
      }
    }
  }
  std::map<std::string, std::string> facts;
  for (const auto& [name, each] : values) {
    const bool isShared = std::ranges::count(each, each.front()) == std::ssize(each);
    facts[name] = isShared ? each.front() : hashMark + shortHash(join(each));
  }
  return facts;
}

/// If points are only for display, they can matter to a sentence only at the end of the game.
std::string scoreOf(const Game& game, const Position& position) {
  return game.scoreDecides() || position.isOver() ? scoreText(game, position) : "";
}

BoardRecord recordOf(const Game& game, const ForbiddenExample& example) {
  return {positionsHash(game, {example.position}), shortHash(example.move.ban), example.move.move,
          scoreOf(game, example.position)};
}

BoardRecord recordOf(const Game& game, const std::vector<const Outcome*>& outcomes) {
  if (outcomes.empty()) {
    return {};
  }
  Names moves;
  std::vector<Position> afters;
  for (const Outcome* outcome : outcomes) {
    moves.push_back(outcome->move);
    afters.push_back(outcome->after);
  }
  constexpr std::size_t mostNamed = 4;
  if (game.hasManyMoves() && moves.size() > mostNamed) {
    moves = {fmt::format("{} moves ({})", moves.size(), shortHash(join(moves)))};
  }
  const Outcome& first = *outcomes.front();
  BoardRecord record{positionsHash(game, {first.before}), positionsHash(game, afters), join(moves),
                     scoreOf(game, first.after), first.after.isOver()};
  record.facts = factsOf(game, outcomes);
  return record;
}

BoardRecord recordOf(const Game& game, const PlayedLesson& lesson) {
  std::vector<const Outcome*> passing;
  for (const Attempt* attempt : lesson.everyPass()) {
    passing.push_back(&attempt->outcome);
  }
  return recordOf(game, passing);
}

TextRecord recordOf(const Game& game, const PlayedRule& rule) {
  TextRecord record;
  for (const auto& example : rule.examples) {
    record.examples.push_back(example.outcome ? recordOf(game, {&*example.outcome})
                                              : BoardRecord());
  }
  for (const auto& example : rule.forbidden) {
    record.forbidden.push_back(example ? recordOf(game, *example) : BoardRecord());
  }
  if (rule.lesson) {
    record.lesson = recordOf(game, *rule.lesson);
  }
  std::ranges::transform(rule.source->laws, std::inserter(record.laws, record.laws.end()), lawHash);
  return record;
}

void addOptions(const Setup& setup, const Rule& rule, TextRecord& record) {
  for (const auto& option : rule.teaches) {
    record.options[option.value] = optionText(setup, option.value);
  }
}

/// The context of a text: the options, boards, laws and task that it describes. A rule's title only
/// names the rule, so its context is empty.
TextRecord contextOf(const Tutorial& tutorial, const std::string& key,
                     const std::vector<TextRecord>& rules) {
  TextRecord record;
  const auto found = tutorial.slots.find(key);
  if (found == tutorial.slots.end()) {
    return record;
  }
  const TextSlot& slot = found->second;
  if (slot.rule != nullptr && key != ruleTitleKey(*slot.rule->source)) {
    record = rules.at(slot.rule - tutorial.rules.data());
    addOptions(tutorial.pack->setup, *slot.rule->source, record);
  } else if (slot.rule == nullptr && slot.lesson != nullptr) {
    record.lesson = recordOf(tutorial.game(), *slot.lesson);
  }
  if (slot.practised != nullptr) {
    addOptions(tutorial.pack->setup, *slot.practised, record);
  }
  if (slot.when != nullptr) {
    record.task = canonicalText(*slot.when);
  }
  if (slot.task != nullptr && slot.task->condition) {
    record.task = canonicalText(*slot.task->condition);
    for (const auto& rule : tutorial.pack->course.rules) {
      const bool asksIt = rule.lesson && std::ranges::any_of(rule.lesson->tasks(), [&](auto* use) {
                            return use->value.get() == slot.task;
                          });
      if (asksIt && slot.task->condition != Condition()) {
        addOptions(tutorial.pack->setup, rule, record);
      }
    }
  }
  return record;
}

} // namespace

Lock recordTexts(const Tutorial& tutorial) {
  Lock lock;
  std::vector<TextRecord> rules;
  for (const PlayedRule& rule : tutorial.rules) {
    rules.push_back(recordOf(tutorial.game(), rule));
  }
  const Wording& source = tutorial.source;
  for (const auto& [key, sourceMessage] : source.messages) {
    const TextRecord context = contextOf(tutorial, key, rules);
    for (const auto& wording : tutorial.wordings) {
      if (const auto message = wording.messages.find(key); message != wording.messages.end()) {
        TextRecord& record = lock.entries[{key, wording.catalog->language}] = context;
        record.text = messageHash(message->second);
        record.source = wording.catalog == source.catalog
                            ? ""
                            : source.catalog->language + ":" + messageHash(sourceMessage);
        record.words = wordsHash(message->second);
        record.sourceWords = wording.catalog != source.catalog ? wordsHash(sourceMessage) : "";
      }
    }
  }
  return lock;
}

std::string optionText(const Setup& setup, const std::string& name) {
  // Record no path, because renaming a file does not change the rules.
  if (setup.namesFile(name)) {
    return "file";
  }
  if (const NamedValue* option = findNamed(setup.options, name)) {
    return valueText(option->value);
  }
  return name == "clockSeconds" && setup.clockSeconds ? std::to_string(*setup.clockSeconds)
                                                      : "unset";
}

} // namespace mangala
