#include "tutorial/basis.h"

#include "core/digest.h"
#include "game/reading.h"
#include "game/record.h"
#include "text/sentences.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

// Users' locks hold what this file works out, so a change here is a change of the lock's format.
namespace mangala {
namespace {

constexpr char digestMark = '#';

std::string shortDigest(std::string_view text) {
  const std::uint64_t whole = digest(text);
  return fmt::format("{:08x}", static_cast<std::uint32_t>(whole ^ whole >> 32));
}

/// Wrapping a text, or spacing its placeholders differently, does not change it.
std::string messageDigest(const Message& message) {
  return shortDigest(fmt::format("{}", fmt::join(split(patternOf(message), " \t\n"), " ")));
}

/// Nor, since format 2, does its punctuation: that changes nothing that a rule could make false.
std::string wordsDigest(const Message& message) {
  return shortDigest(bareWords(message));
}

std::string lawDigest(const Law& law) {
  return shortDigest(canonicalText(law.when) + " → " + canonicalText(law.then));
}

/// A board that is written as its moves says nothing of what they did. Its facts and codes do.
std::map<std::string, std::string> factsOf(const Game& game,
                                           const std::vector<const Outcome*>& outcomes) {
  std::map<std::string, Names> values;
  for (const Outcome* outcome : outcomes) {
    for (const auto& fact : game.vocabulary().facts) {
      values[std::string(fact.name)].push_back(valueText(valueOf(outcome->facts, fact.name)));
    }
    const Json details = game.details(*outcome);
    for (const auto& field : details.items()) {
      if (field.value().is_string()) {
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

std::string spelt(const Game& game, const Position& position) {
  return fmt::format("{}@{}", boardText(game, position), position.mover);
}

BoardRecord recordOf(const Game& game, const ForbiddenExample& example) {
  return {shortDigest(spelt(game, example.position)), shortDigest(example.move.ban),
          example.move.move, scoreText(game, example.position)};
}

BoardRecord recordOf(const Game& game, const std::vector<const Outcome*>& outcomes, int format) {
  if (outcomes.empty()) {
    return {};
  }
  Names moves;
  Names afters;
  for (const Outcome* outcome : outcomes) {
    moves.push_back(outcome->move);
    afters.push_back(spelt(game, outcome->after));
  }
  const Outcome& first = *outcomes.front();
  BoardRecord record{shortDigest(spelt(game, first.before)), shortDigest(join(afters)), join(moves),
                     scoreText(game, first.after), first.after.isOver()};
  if (format > 1) {
    record.facts = factsOf(game, outcomes);
  }
  return record;
}

BoardRecord recordOf(const Game& game, const PlayedLesson& lesson, int format) {
  std::vector<const Outcome*> passing;
  for (const Attempt* attempt : lesson.everyPass()) {
    passing.push_back(&attempt->outcome);
  }
  return recordOf(game, passing, format);
}

void addRule(const Game& game, const PlayedRule& rule, int format, Basis& basis) {
  for (const auto& example : rule.examples) {
    basis.examples.push_back(example.outcome ? recordOf(game, {&*example.outcome}, format)
                                             : BoardRecord());
  }
  for (const auto& example : rule.forbidden) {
    basis.forbidden.push_back(example ? recordOf(game, *example) : BoardRecord());
  }
  if (rule.lesson) {
    basis.lesson = recordOf(game, *rule.lesson, format);
  }
  if (format > 1) {
    std::ranges::transform(rule.source->laws, std::inserter(basis.laws, basis.laws.end()),
                           lawDigest);
  }
}

std::string optionText(const Setup& setup, const std::string& name) {
  if (const NamedValue* option = findNamed(setup.options, name)) {
    return valueText(option->value);
  }
  return name == "clockSeconds" && setup.clockSeconds ? std::to_string(*setup.clockSeconds)
                                                      : "unset";
}

void addOptions(const Setup& setup, const Rule& rule, Basis& basis) {
  for (const auto& option : rule.teaches) {
    basis.options[option.value] = optionText(setup, option.value);
  }
}

/// All of a basis but the texts. A title only names its rule, so it rests on nothing.
Basis groundsOf(const Tutorial& tutorial, const std::string& key, int format) {
  Basis basis;
  const auto found = tutorial.slots.find(key);
  // A lock of format 1 has `LessonText…` as it has the team's own keys.
  if (found == tutorial.slots.end() || (format == 1 && key.starts_with("LessonText"))) {
    return basis;
  }
  const TextSlot& slot = found->second;
  if (slot.rule != nullptr && key != ruleTitleKey(*slot.rule->source)) {
    addOptions(tutorial.pack->setup, *slot.rule->source, basis);
    addRule(tutorial.game(), *slot.rule, format, basis);
  } else if (slot.rule == nullptr && slot.lesson != nullptr) {
    basis.lesson = recordOf(tutorial.game(), *slot.lesson, format);
  }
  if (slot.task != nullptr && slot.task->condition) {
    basis.task = canonicalText(*slot.task->condition);
    for (const auto& rule : tutorial.pack->course.rules) {
      const bool asksIt = rule.lesson && std::ranges::any_of(rule.lesson->tasks(), [&](auto* use) {
                            return use->value.get() == slot.task;
                          });
      if (asksIt && slot.task->condition != Condition()) {
        addOptions(tutorial.pack->setup, rule, basis);
      }
    }
  }
  return basis;
}

/// Empty for a board that cannot be played now, which has an error of its own.
std::string boardChange(const std::string& name, const BoardRecord& old, const BoardRecord* now) {
  if (now == nullptr) {
    return name + " is gone";
  }
  if (*now == BoardRecord()) {
    return "";
  }
  if (old.ends != now->ends) {
    return name + (old.ends ? " no longer ends the game" : " now ends the game");
  }
  if (old.ends && old.score != now->score) {
    return fmt::format("{} ended {}, now {}", name, old.score, now->score);
  }
  if (old.board != now->board) {
    return name + " has another board";
  }
  if (old.moves != now->moves) {
    return fmt::format("{} played {}, now {}", name, old.moves, now->moves);
  }
  if (old.score != now->score) {
    return fmt::format("{} left the score at {}, now {}", name, old.score, now->score);
  }
  for (const auto& [fact, value] : old.facts) {
    if (const auto other = now->facts.find(fact);
        other != now->facts.end() && other->second != value) {
      return value[0] == digestMark || other->second[0] == digestMark
                 ? fmt::format("{} differs in `{}`", name, fact)
                 : fmt::format("in {}, `{}` was {}, now {}", name, fact, value, other->second);
    }
  }
  return old.after != now->after ? name + " turns out differently" : "";
}

/// A lock of format 1 has no digest of the words alone.
bool isSame(const std::string& text, const std::string& words, const std::string& otherText,
            const std::string& otherWords) {
  return text == otherText || (!words.empty() && words == otherWords);
}

} // namespace

Lock currentBases(const Tutorial& tutorial, int format) {
  Lock lock{format};
  if (tutorial.wordings.empty()) {
    return lock;
  }
  const Wording& source = tutorial.wordings.front();
  for (const auto& [key, sourceMessage] : source.messages) {
    const Basis grounds = groundsOf(tutorial, key, format);
    for (const auto& wording : tutorial.wordings) {
      if (const auto message = wording.messages.find(key); message != wording.messages.end()) {
        Basis& basis = lock.entries[{key, wording.catalog->language}] = grounds;
        basis.text = messageDigest(message->second);
        basis.source = &wording == &source
                           ? ""
                           : source.catalog->language + ":" + messageDigest(sourceMessage);
        basis.words = format > 1 ? wordsDigest(message->second) : "";
        basis.sourceWords = format > 1 && &wording != &source ? wordsDigest(sourceMessage) : "";
      }
    }
  }
  return lock;
}

int lockFormatFor(const Pack& pack) {
  return std::max(pack.setup.format, pack.lock ? pack.lock->format : 1);
}

bool isSourceEdited(const Basis& recorded, const Basis& current) {
  return !isSame(recorded.source, recorded.sourceWords, current.source, current.sourceWords);
}

Names staleReasons(const Tutorial& tutorial, const std::string& key, const Basis& recorded,
                   const Basis& current) {
  if (!isSame(recorded.text, recorded.words, current.text, current.words)) {
    return {};
  }
  Names reasons;
  // It rests on the text that it was translated from, even if another language is the source now.
  const std::string language = recorded.source.substr(0, recorded.source.find(':'));
  for (const auto& [catalog, messages] : tutorial.wordings) {
    const bool counts =
        tutorial.pack->setup.format > 1 || catalog == tutorial.wordings.front().catalog;
    if (counts && catalog->language == language && messages.contains(key) &&
        (recorded.source != current.source) &&
        isSourceEdited(recorded, {.source = language + ":" + messageDigest(messages.at(key)),
                                  .sourceWords = wordsDigest(messages.at(key))})) {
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
        fmt::format("the task asked that {}, now that {}", recorded.task, current.task));
  }
  if (!std::ranges::includes(current.laws, recorded.laws)) {
    reasons.emplace_back("a law of its rule was changed or removed");
  }
  if (recorded.lesson) {
    reasons.push_back(
        boardChange("the lesson", *recorded.lesson, current.lesson ? &*current.lesson : nullptr));
  }
  // By place, as placeholders refer to them.
  const auto compare = [&](const char* kind, const auto& old, const auto& now) {
    for (std::size_t i = 0; i < old.size(); ++i) {
      reasons.push_back(boardChange(fmt::format("{} {}", kind, i + 1), old[i],
                                    i < now.size() ? &now[i] : nullptr));
    }
  };
  compare("example", recorded.examples, current.examples);
  compare("forbidden move", recorded.forbidden, current.forbidden);
  std::erase(reasons, "");
  return reasons;
}

bool isRecorded(const Basis& recorded, Basis current) {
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
  return recorded == current;
}

Lock upgradedLock(const Tutorial& tutorial) {
  Lock lock = tutorial.pack->lock.value();
  const Lock asWritten = currentBases(tutorial, lock.format);
  lock.format = packFormat;
  for (const auto& [id, current] : currentBases(tutorial, packFormat).entries) {
    const auto entry = lock.entries.find(id);
    if (entry == lock.entries.end()) {
      continue;
    }
    Basis& recorded = entry->second;
    if (isRecorded(recorded, asWritten.entries.at(id))) {
      recorded = current;
    } else if (recorded.text == current.text) {
      recorded.words = current.words;
    }
  }
  return lock;
}

} // namespace mangala
