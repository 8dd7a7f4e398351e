#include "tutorial/basis.h"

#include "core/digest.h"
#include "game/reading.h"
#include "game/record.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

// Users' locks hold what this file works out, so a change here is a change of the lock's format.
namespace mangala {
namespace {

std::string shortDigest(std::string_view text) {
  const std::uint64_t whole = digest(text);
  return fmt::format("{:08x}", static_cast<std::uint32_t>(whole ^ whole >> 32));
}

/// Wrapping a text, or spacing its placeholders differently, does not change it.
std::string messageDigest(const Message& message) {
  return shortDigest(fmt::format("{}", fmt::join(split(patternOf(message), " \t\n"), " ")));
}

/// The order in which a condition's parts are written does not matter.
Condition sorted(Condition condition) {
  std::ranges::transform(condition.parts, condition.parts.begin(), sorted);
  std::ranges::sort(condition.parts, {}, conditionText);
  return condition;
}

std::string spelt(const Game& game, const Position& position) {
  return fmt::format("{}@{}", boardText(game, position), position.mover);
}

BoardRecord recordOf(const Game& game, const ForbiddenExample& example) {
  return {shortDigest(spelt(game, example.position)), shortDigest(example.move.ban),
          example.move.move, scoreText(game, example.position)};
}

BoardRecord recordOf(const Game& game, const std::vector<const Outcome*>& outcomes) {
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
  return {shortDigest(spelt(game, first.before)), shortDigest(join(afters)), join(moves),
          scoreText(game, first.after), first.after.isOver()};
}

void addBoards(const Game& game, const PlayedRule& rule, Basis& basis) {
  for (const auto& example : rule.examples) {
    basis.examples.push_back(example.outcome ? recordOf(game, {&*example.outcome}) : BoardRecord());
  }
  for (const auto& example : rule.forbidden) {
    basis.forbidden.push_back(example ? recordOf(game, *example) : BoardRecord());
  }
  if (rule.lesson) {
    std::vector<const Outcome*> passing;
    for (const Attempt* attempt : rule.lesson->everyPass()) {
      passing.push_back(&attempt->outcome);
    }
    basis.lesson = recordOf(game, passing);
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
Basis groundsOf(const Tutorial& tutorial, const std::string& key) {
  Basis basis;
  const auto found = tutorial.slots.find(key);
  if (found == tutorial.slots.end()) {
    return basis;
  }
  const TextSlot& slot = found->second;
  if (slot.rule != nullptr && key != ruleTitleKey(*slot.rule->source)) {
    addOptions(tutorial.pack->setup, *slot.rule->source, basis);
    addBoards(tutorial.game(), *slot.rule, basis);
  }
  if (slot.task != nullptr && slot.task->condition) {
    basis.task = conditionText(sorted(*slot.task->condition));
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
  if (*now == old || *now == BoardRecord()) {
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
  return name + " turns out differently";
}

} // namespace

Lock currentBases(const Tutorial& tutorial) {
  Lock lock;
  if (tutorial.wordings.empty()) {
    return lock;
  }
  const Wording& source = tutorial.wordings.front();
  for (const auto& [key, sourceMessage] : source.messages) {
    const Basis grounds = groundsOf(tutorial, key);
    for (const auto& wording : tutorial.wordings) {
      if (const auto message = wording.messages.find(key); message != wording.messages.end()) {
        Basis& basis = lock[{key, wording.catalog->language}] = grounds;
        basis.text = messageDigest(message->second);
        basis.source = &wording == &source
                           ? ""
                           : source.catalog->language + ":" + messageDigest(sourceMessage);
      }
    }
  }
  return lock;
}

Names staleReasons(const Tutorial& tutorial, const Basis& recorded, const Basis& current) {
  if (recorded.text != current.text) {
    return {};
  }
  Names reasons;
  const auto languageOf = [](const Basis& basis) {
    return basis.source.substr(0, basis.source.find(':'));
  };
  if (recorded.source != current.source && languageOf(recorded) == languageOf(current)) {
    reasons.push_back(fmt::format("its `{}` source was edited", languageOf(current)));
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

} // namespace mangala
