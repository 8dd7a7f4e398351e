#include "output/client_data.h"

#include "check/replay/verdicts.h"
#include "check/tutorial/hints.h"
#include "check/tutorial/lesson_texts.h"
#include "check/tutorial/placeholders.h"
#include "check/tutorial/samples.h"
#include "check/tutorial/seat_names.h"
#include "engine/measured/facts.h"
#include "engine/outcome_json.h"
#include "pack/text/explanation.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

template <class Keys> Json remarksData(const std::vector<Remark>& remarks, Keys keysOf) {
  Json data = Json::array();
  for (const auto& remark : remarks) {
    if (remark.possible) {
      data.push_back(keysOf(remark));
      data.back()["when"] = conditionJson(remark.when);
    }
  }
  return data;
}

Json movesOf(const std::vector<Outcome>& outcomes) {
  Json moves = Json::array();
  for (const Outcome& outcome : outcomes) {
    moves.push_back(moveJson(outcome.move));
  }
  return moves;
}

Json treeData(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule,
              const std::vector<Attempt>& attempts, std::size_t depth) {
  Json tree{{"taskKey", taskKeyOf(tutorial, lesson, depth)}};
  const std::string missKey = missKeyOf(tutorial, lesson.task(depth));
  const bool isCut = isTooLongToList(tutorial, attempts);
  if (isCut || tutorial.game().hasUnlistedMoves()) {
    tree["missKey"] = missKey;
  }
  if (tutorial.game().hasUnlistedMoves() && lesson.judgesByFacts(depth)) {
    tree["task"] = lesson.task(depth).name;
  }
  for (const auto& attempt : attempts) {
    if (isCut && attempt.replies.empty() && attempt.line.empty() &&
        verdictKeyOf(tutorial, lesson, depth, attempt) == missKey) {
      continue;
    }
    Json branch{{"move", moveJson(attempt.outcome.move)},
                {"passes", attempt.passes},
                {"verdictKey", verdictKeyOf(tutorial, lesson, depth, attempt)}};
    if (!attempt.replies.empty()) {
      branch["replies"] = movesOf(attempt.replies);
    }
    if (!attempt.line.empty()) {
      branch["line"] = movesOf(attempt.line);
    }
    if (!attempt.next.empty()) {
      branch["next"] = treeData(tutorial, lesson, rule, attempt.next, depth + 1);
      branch["next"]["hint"] = hintData(tutorial, attempt.next, rule);
    }
    tree["moves"].push_back(std::move(branch));
  }
  return tree;
}

Json playedRuleData(const Tutorial& tutorial, const PlayedRule& rule) {
  const Game& game = tutorial.game();
  Json data = ruleData(tutorial, rule);
  data["examples"] = Json::array();
  for (const auto& example : rule.examples) {
    data["examples"].push_back(requestJson(game, example.outcome.value()));
  }
  if (!rule.examples.empty()) {
    data["example"] = Json(data["examples"][0]);
  }
  if (rule.lesson) {
    data["lesson"] = playableLessonData(tutorial, *rule.lesson, &rule);
  }
  for (const auto& exercise : rule.practice) {
    data["practice"].push_back(playableLessonData(tutorial, exercise, &rule));
  }
  return data;
}

/// Whether the explanation tests or prints a secret fact, so that only the mover may read it.
bool isPrivate(const Tutorial& tutorial, const Remark& remark) {
  const Description& description = tutorial.game().description();
  return testsSecret(description, remark.when) ||
         std::ranges::any_of(description.secretFacts,
                             [&](Interned fact) { return prints(tutorial, remark, fact); });
}

void addKindOfGame(const Game& game, Json& data) {
  const Description& description = game.description();
  for (const auto& [name, isSo] :
       {std::pair("hasChance", game.hasChance()), std::pair("hasSecrets", game.hasSecrets()),
        std::pair("hasManyMoves", game.hasManyMoves()),
        std::pair("hasUnlistedMoves", game.hasUnlistedMoves())}) {
    if (isSo) {
      data[name] = true;
    }
  }
  if (!game.teams().empty()) {
    data["teams"] = game.teams().members();
  }
  if (!description.phrases.empty()) {
    data["phrases"] = description.phrases;
  }
  if (game.bluff() != nullptr) {
    data["bluff"] = conditionJson(*game.bluff());
  }
}

/// Adds what a client needs to complete the facts that the engine gives.
void addMissingFacts(const Game& game, Json& data) {
  for (const Field& fact : game.facts()) {
    if (fact.isOptional) {
      data["factDefaults"][std::string(fact.name)] =
          fact.kind == Field::Kind::flag ? Json(false) : Json(0);
    } else if (fact.isMeasured) {
      data["measured"].push_back(fact.name);
    }
    if (fact.isMeasured && isReadOffPieces(fact.name) && !game.sides().owners.empty()) {
      data["sides"]["atTop"] = game.sides().atTop;
      for (const auto& [kind, owner] : game.sides().owners) {
        data["sides"]["owners"][std::string(kind)] = owner;
      }
    }
  }
}

} // namespace

bool prints(const Tutorial& tutorial, const Remark& remark, std::string_view fact) {
  const std::string key = explanationKey(Speaker::you, remark);
  return std::ranges::any_of(tutorial.wordings, [&](const Wording& wording) {
    return usesPlaceholder(wording.messages.at(key), fact);
  });
}

bool isTooLongToList(const Tutorial& tutorial, const std::vector<Attempt>& turn) {
  return turn.size() > mostListedMoves && !tutorial.pack->setup.isCommand();
}

Json hintData(const Tutorial& tutorial, const std::vector<Attempt>& turn, const PlayedRule* rule) {
  const TurnHint hint = hintFor(tutorial, turn, rule);
  Json data = objectWithCapacity(4);
  if (hint.rule != nullptr) {
    data["rule"] = hint.rule->source->id;
  }
  if (hint.isRuleLater) {
    data["isRuleLater"] = true;
  }
  for (const CellId& cell : hint.cells) {
    data["cells"].push_back(cellJson(cell));
  }
  for (const Move& move : hint.among) {
    data["among"].push_back(moveJson(move));
  }
  data["move"] = moveJson(hint.move);
  return data;
}

Json playableLessonData(const Tutorial& tutorial, const PlayedLesson& lesson,
                        const PlayedRule* rule) {
  Json data = lessonData(tutorial, lesson, rule);
  const Condition& task = lesson.task().condition.value();
  if (lesson.source->within || !lesson.source->steps.empty() || tutorial.pack->setup.isCommand() ||
      needsPerfectPlay(task) || (needsProof(task) && !isTooLongToList(tutorial, lesson.attempts))) {
    data["tree"] = treeData(tutorial, lesson, rule, lesson.attempts, 0);
    return data;
  }
  for (const Extreme& extreme : extremesTested(task)) {
    data["proved"][std::string(extreme.name)] =
        valueJson(valueOf(lesson.attempts.front().outcome.facts, extreme.name));
  }
  for (const Attempt& attempt : lesson.attempts) {
    if (!attempt.line.empty()) {
      data["lines"][attempt.outcome.move] = movesOf(attempt.line);
    }
  }
  return data;
}

Json engineData(const Setup& setup) {
  const auto& clientData = setup.engine->extras.clientData;
  return clientData ? clientData(setup.options) : Json();
}

Json setupData(const Tutorial& tutorial) {
  const Setup& setup = tutorial.pack->setup;
  const Game& game = tutorial.game();
  Json data{
      {"id", setup.id}, {"engine", setup.engine->name}, {"options", valuesJson(setup.options)}};
  if (setup.clockSeconds) {
    data["clockSeconds"] = *setup.clockSeconds;
  }
  data["layout"] = layoutJson(game.layout());
  data["start"] = {{"board", game.writeBoard(game.start())}, {"player", game.start().mover}};
  if (game.start().awaitsChance) {
    data["start"]["awaitsChance"] = true;
  }
  data["tasks"] = Json::object();
  for (const auto& task : tutorial.pack->course.tasks) {
    data["tasks"][task->name] = conditionJson(task->condition.value());
  }
  return data;
}

Json ruleData(const Tutorial& tutorial, const PlayedRule& rule) {
  const Rule& source = *rule.source;
  Json data{{"id", source.id},
            {"titleKey", ruleTitleKey(source)},
            {"textKeys", textKeysOf(tutorial, source)},
            {"generalTextKeys", ruleTextKeysFor(tutorial, rule, nullptr)},
            {"practice", Json::array()}};
  for (const auto& example : rule.forbidden) {
    const auto& [position, forbidden] = example.value();
    data["forbidden"].push_back({{"board", tutorial.game().writeBoard(position)},
                                 {"move", moveJson(forbidden.move)},
                                 {"textKey", banKey(forbidden.ban)}});
    if (tutorial.game().isDeclaredByPack()) {
      data["forbidden"].back()["player"] = position.mover;
    }
  }
  return data;
}

Json lessonData(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule) {
  Json data = objectWithCapacity(13);
  data["id"] = lesson.source->id;
  data["board"] = tutorial.game().writeBoard(lesson.position.value());
  data["player"] = lesson.position.value().mover;
  data["task"] = lesson.task().name;
  data["taskKey"] = taskKeyOf(tutorial, lesson);
  data["missKey"] = missKeyOf(tutorial, lesson.task());
  data["par"] = lesson.par;
  data["difficulty"] = difficultyOf(tutorial.game(), lesson);
  data["textKeys"] = lessonTextKeys(tutorial, lesson, rule);
  data["hint"] = hintData(tutorial, lesson.attempts, rule);
  if (lesson.source->within) {
    data["within"] = lesson.source->within->value;
  }
  for (const Attempt* attempt : lesson.firstMoves(false)) {
    if (!attempt->reached().isOver()) {
      continue;
    }
    const std::string key = verdictKeyOf(tutorial, lesson, 0, *attempt);
    if (key != missKeyOf(tutorial, lesson.task())) {
      data["endingMissKeys"][attempt->outcome.move] = key;
    }
  }
  return data;
}

Json packData(const Tutorial& tutorial, const std::vector<const PlayedLesson*>& puzzles) {
  const Description& description = tutorial.game().description();
  Json data = setupData(tutorial);
  data["rules"] = Json::array();
  for (const auto& rule : tutorial.rules) {
    data["rules"].push_back(playedRuleData(tutorial, rule));
  }
  if (tutorial.pack->setup.external) {
    data["players"] = description.players;
  }
  if (tutorial.pack->setup.isCommand()) {
    data["answers"] = recordedAnswers(tutorial.game(), tutorial.rules, puzzles);
  } else {
    addMissingFacts(tutorial.game(), data);
  }
  if (tutorial.hasText(notationKey)) {
    data["notationKey"] = notationKey;
  }
  addKindOfGame(tutorial.game(), data);
  if (tutorial.slots.contains(seatNameKey(1))) {
    data["hasSeatNames"] = true;
  }
  data["scoreDecides"] = tutorial.game().scoreDecides();
  data["look"] = *tutorial.pack->look;
  data["look"].erase("site");
  data["facts"] = namesOf(description.facts);
  data["explanations"] = remarksData(description.explanations, [&](const Remark& remark) {
    const bool isSecret = testsSecret(description, remark.when);
    Json keys{{"you", explanationKey(Speaker::you, remark)}};
    if (!isSecret) {
      keys["bot"] = explanationKey(Speaker::bot, remark);
    }
    if (const std::string key = explanationKey(Speaker::partner, remark); tutorial.hasText(key)) {
      keys["partner"] = key;
    }
    if (isPrivate(tutorial, remark)) {
      keys["isPrivate"] = true;
    }
    return keys;
  });
  data["hints"] = remarksData(description.hints,
                              [](const Remark& remark) { return Json{{"key", hintKey(remark)}}; });
  return data;
}

void addStream(const OutputInput& input, Emitted& emitted, const std::string& path,
               void (*write)(const OutputInput&, const Sink&)) {
  constexpr std::size_t mostHeldCopies = 1000;
  if (input.tutorial.allLessons().size() * input.texts.size() > mostHeldCopies) {
    emitted.streams[path] = std::bind_front(write, input);
  } else {
    write(input, [&text = emitted.files[path]](std::string_view piece) { text += piece; });
  }
}

} // namespace mangala
