#include "core/parallel.h"
#include "emit/client_data.h"
#include "game/record.h"
#include "text/explanation.h"
#include "tutorial/samples.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Rises only if a field is removed or changes its meaning.
constexpr int jsonFormat = 1;

Json withNotice(const Json& fields) {
  Json json{{"$comment", generatedNotice}};
  json.update(fields);
  return json;
}

/// Adds a long list to the end of an object's text, an item at a time, so that it is never built
/// whole.
template <class Item, class ToText>
std::string withList(std::string text, const std::string& key, const std::vector<Item>& items,
                     ToText toText) {
  text.resize(text.find_last_not_of('\n', text.rfind('}') - 1) + 1);
  text += ",\n  \"" + key + "\": [";
  for (const auto& item : items) {
    text += &item == items.data() ? "\n    " : ",\n    ";
    text += toText(item);
  }
  text += items.empty() ? "]\n}\n" : "\n  ]\n}\n";
  return text;
}

template <class Say> Json inEachLanguage(const Material& material, Say say) {
  Json json = Json::object();
  for (const auto& texts : material.texts) {
    json[texts.t.language()] = say(texts.t);
  }
  return json;
}

Json explanationJson(const Material& material, const Outcome& outcome, const Arguments& arguments) {
  return inEachLanguage(material, [&](const Translator& t) {
    return explainMove(material.tutorial.game(), outcome, Speaker::you, t, arguments);
  });
}

/// Gives `turn` its `moves`.
void addMoves(const Material& material, const PlayedLesson& lesson, const PlayedRule* rule,
              const std::vector<Attempt>& attempts, std::size_t depth, Json& turn) {
  const Game& game = material.tutorial.game();
  const bool isCut = isSampled(material.tutorial, attempts);
  const auto sample = sampleOf(attempts);
  if (isCut || game.description.hasUnlistedMoves) {
    turn["movesComplete"] = false;
  }
  Json& moves = turn["moves"] = Json::array();
  for (const auto& attempt : attempts) {
    if (isCut && !std::ranges::binary_search(sample, &attempt)) {
      continue;
    }
    const std::string verdictKey = verdictKeyOf(material.tutorial, lesson, depth, attempt);
    const Arguments arguments = moveArguments(game, attempt.outcome);
    Json json = objectWithRoom(7);
    json["move"] = moveJson(attempt.outcome.move);
    json["passes"] = attempt.passes;
    json["verdict"] =
        inEachLanguage(material, [&](const Translator& t) { return t(verdictKey, arguments); });
    json["explanation"] = explanationJson(material, attempt.outcome, arguments);
    json["outcome"] = outcomeJson(game, attempt.outcome);
    for (const auto& reply : attempt.replies) {
      json["replies"].push_back(outcomeJson(game, reply));
    }
    for (const auto& later : attempt.line) {
      json["line"].push_back(outcomeJson(game, later));
    }
    if (!attempt.next.empty()) {
      json["next"] = {{"board", game.rules.writeBoard(attempt.reached())},
                      {"task", lesson.task(depth + 1).name},
                      {"taskKey", taskKeyOf(material.tutorial, lesson, depth + 1)},
                      {"hint", hintData(material.tutorial, attempt.next, rule)}};
      addMoves(material, lesson, rule, attempt.next, depth + 1, json["next"]);
    }
    moves.push_back(std::move(json));
  }
}

Json lessonJson(const Material& material, const PlayedLesson& lesson, const PlayedRule* rule) {
  Json json = lessonData(material.tutorial, lesson, rule);
  addMoves(material, lesson, rule, lesson.attempts, 0, json);
  return json;
}

Json ruleJson(const Material& material, const PlayedRule& rule) {
  const Game& game = material.tutorial.game();
  Json json = ruleData(material.tutorial, rule);
  json["examples"] = Json::array();
  for (const auto& example : rule.examples) {
    const Outcome& outcome = example.outcome.value();
    Json item = requestJson(game, outcome);
    item["explanation"] = explanationJson(material, outcome, moveArguments(game, outcome));
    item["outcome"] = outcomeJson(game, outcome);
    json["examples"].push_back(std::move(item));
  }
  if (rule.lesson) {
    json["lesson"] = lessonJson(material, *rule.lesson, &rule);
  }
  for (const auto& exercise : rule.practice) {
    json["practice"].push_back(lessonJson(material, exercise, &rule));
  }
  return json;
}

std::string tutorialFile(const Material& material) {
  Json json = withNotice({{"format", jsonFormat}});
  json.update(setupData(material.tutorial));
  for (const auto& texts : material.texts) {
    json["languages"].push_back(texts.t.language());
  }
  std::string text =
      withList(prettyJson(json), "rules", material.tutorial.rules,
               [&](const PlayedRule& rule) { return prettyJson(ruleJson(material, rule), 4); });
  return withList(std::move(text), "puzzles", material.tutorial.puzzles,
                  [&](const PlayedLesson& puzzle) {
                    return compactJson(lessonJson(material, puzzle, nullptr));
                  });
}

std::string conformanceFile(const Tutorial& tutorial) {
  const Setup& setup = tutorial.pack->setup;
  const Json head = withNotice({{"format", jsonFormat},
                                {"id", setup.id},
                                {"engine", setup.engine->name},
                                {"options", valuesJson(setup.options)}});
  return withList(prettyJson(head), "cases", conformanceSamples(tutorial.game(), tutorial.rules),
                  [&](const Outcome& outcome) {
                    Json json = requestJson(tutorial.game(), outcome);
                    json["outcome"] = outcomeJson(tutorial.game(), outcome);
                    return compactJson(json);
                  });
}

} // namespace

Files emitJson(const Material& material) {
  Files files;
  auto conformance = std::async(smallJob, conformanceFile, std::cref(material.tutorial));
  files["tutorial.json"] = tutorialFile(material);
  files["conformance.json"] = conformance.get();
  for (const auto& texts : material.texts) {
    Json patterns = Json::object();
    for (const auto& [key, message] : texts.messages) {
      patterns[key] = patternOf(message);
    }
    files["texts/" + texts.t.language() + ".json"] = prettyJson(withNotice(patterns)) + "\n";
  }
  return files;
}

} // namespace mangala
