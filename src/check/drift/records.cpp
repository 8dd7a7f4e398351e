#include "check/drift/records.h"

#include "base/strings.h"
#include "check/drift/hashes.h"
#include "engine/outcome_json.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

// Users' locks hold what this file works out, so a change here is a change of the lock's format.
namespace mangala {
namespace {

/// The same in whatever order the outcomes are listed.
std::string oddsDigest(const Game& game, const Position& position) {
  Names odds = namesOf(game.chance.outcomes(position), [](const WeightedMove& outcome) {
    return fmt::format("{}:{}", outcome.move, outcome.weight);
  });
  std::ranges::sort(odds);
  return shortDigest(join(odds));
}

/// The moves' facts, and their details that are text. Where a board is written as its moves, the
/// board alone would not show that the rules now play them differently.
std::map<std::string, std::string> factsOf(const Game& game,
                                           const std::vector<const Outcome*>& outcomes) {
  std::map<std::string, Names> values;
  for (const Outcome* outcome : outcomes) {
    // Proved facts come last, and are left out.
    for (const auto& [name, value] :
         std::span(outcome->facts).first(game.description.facts.size())) {
      values[std::string(name)].push_back(valueText(value));
    }
    // A sentence may speak of the roll that is made, or of the one to come.
    if (const Position& due = outcome->before.awaitsChance ? outcome->before : outcome->after;
        game.description.hasChance) {
      values["odds"].push_back(due.awaitsChance ? digestMark + oddsDigest(game, due) : "none");
    }
    // Of a team's engine, only what the pack declares counts: the rest may be anything.
    const Json details =
        game.description.takesPlayer ? Json::object() : game.drawing.details(*outcome);
    for (const auto& field : details.items()) {
      if (field.value().is_string() &&
          split(field.key(), " \r\n") == std::vector{std::string_view(field.key())}) {
        values[field.key()].push_back(digestMark + shortDigest(field.value().get<std::string>()));
      }
    }
  }
  std::map<std::string, std::string> facts;
  for (const auto& [name, each] : values) {
    const bool isShared = std::ranges::count(each, each.front()) == std::ssize(each);
    facts[name] = isShared ? each.front() : digestMark + shortDigest(join(each));
  }
  return facts;
}

/// Points that are only for show can matter to a sentence only at the end.
std::string scoreOf(const Game& game, const Position& position) {
  return game.scoring.decidesWinner || position.isOver() ? scoreText(game, position) : "";
}

BoardRecord recordOf(const Game& game, const ForbiddenExample& example) {
  return {positionsDigest(game, {example.position}), shortDigest(example.move.ban),
          example.move.move, scoreOf(game, example.position)};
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
  if (game.description.hasManyMoves && moves.size() > mostNamed) {
    moves = {fmt::format("{} moves ({})", moves.size(), shortDigest(join(moves)))};
  }
  const Outcome& first = *outcomes.front();
  BoardRecord record{positionsDigest(game, {first.before}), positionsDigest(game, afters),
                     join(moves), scoreOf(game, first.after), first.after.isOver()};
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
  std::ranges::transform(rule.source->laws, std::inserter(record.laws, record.laws.end()),
                         lawDigest);
  return record;
}

void addOptions(const Setup& setup, const Rule& rule, TextRecord& record) {
  for (const auto& option : rule.teaches) {
    record.options[option.value] = optionText(setup, option.value);
  }
}

/// What a text describes: options, boards, laws and a task. A title only names its rule, so it
/// rests on nothing.
TextRecord groundsOf(const Tutorial& tutorial, const std::string& key,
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

Lock currentRecords(const Tutorial& tutorial) {
  Lock lock;
  std::vector<TextRecord> rules;
  for (const PlayedRule& rule : tutorial.rules) {
    rules.push_back(recordOf(tutorial.game(), rule));
  }
  const Wording& source = tutorial.source;
  for (const auto& [key, sourceMessage] : source.messages) {
    const TextRecord grounds = groundsOf(tutorial, key, rules);
    for (const auto& wording : tutorial.wordings) {
      if (const auto message = wording.messages.find(key); message != wording.messages.end()) {
        TextRecord& record = lock.entries[{key, wording.catalog->language}] = grounds;
        record.text = messageDigest(message->second);
        record.source = wording.catalog == source.catalog
                            ? ""
                            : source.catalog->language + ":" + messageDigest(sourceMessage);
        record.words = wordsDigest(message->second);
        record.sourceWords = wording.catalog != source.catalog ? wordsDigest(sourceMessage) : "";
      }
    }
  }
  return lock;
}

std::string optionText(const Setup& setup, const std::string& name) {
  // Under another name it may be the same file.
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
