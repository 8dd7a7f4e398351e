#include "base/parallel.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "output/client_data.h"
#include "output/lesson_json.h"
#include "pack/text/explanation.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Raise this only if a field is removed or changes its meaning.
constexpr int jsonFormat = 1;

Json withNotice(const Json& fields) {
  Json json{{"$comment", generatedNotice}};
  json.update(fields);
  return json;
}

/// The object's JSON without its closing brace, so that more fields can follow.
std::string openObject(const Json& object) {
  std::string text = prettyJson(object);
  text.resize(text.find_last_not_of('\n', text.rfind('}') - 1) + 1);
  return text;
}

/// Streams a long list as the next field of an `openObject`, without building the list in memory.
class List {
public:
  List(const Sink& sink, const std::string& key) : sink_(&sink) { sink(",\n  \"" + key + "\": ["); }

  void add(std::string_view item) {
    (*sink_)(std::exchange(isEmpty_, false) ? "\n    " : ",\n    ");
    (*sink_)(item);
  }
  void close() const { (*sink_)(isEmpty_ ? "]" : "\n  ]"); }

private:
  const Sink* sink_;
  bool isEmpty_ = true;
};

Json examplesJson(const OutputInput& input, const PlayedRule& rule) {
  const Game& game = input.tutorial.game();
  Json examples = Json::array();
  for (const auto& example : rule.examples) {
    const Outcome& outcome = example.outcome.value();
    const Arguments arguments = moveArguments(game, outcome);
    Json& item = examples.emplace_back(requestJson(game, outcome));
    for (const auto& texts : input.texts) {
      item["explanation"][texts.t.language()] =
          explainMove(game, outcome, Speaker::you, texts.t, arguments);
    }
    item["outcome"] = outcomeJson(game, outcome);
  }
  return examples;
}

std::string ruleText(const OutputInput& input, const PlayedRule& rule, LessonWriter& lessons) {
  Json json = ruleData(input.tutorial, rule);
  json["examples"] = examplesJson(input, rule);
  std::string text;
  for (const auto& field : json.items()) {
    text += (text.empty() ? "{\"" : ",\"") + field.key() + "\":";
    text += field.key() != "practice"
                ? compactJson(field.value())
                : "[" +
                      join(namesOf(rule.practice,
                                   [&](auto& each) { return lessons.text(each, &rule); }),
                           ",") +
                      "]";
  }
  return text + (rule.lesson ? ",\"lesson\":" + lessons.text(*rule.lesson, &rule) : "") + "}";
}

std::string tutorialHead(const OutputInput& input) {
  Json json = withNotice({{"format", jsonFormat}});
  json.update(setupData(input.tutorial));
  for (const auto& texts : input.texts) {
    json["languages"].push_back(texts.t.language());
  }
  return openObject(json);
}

void writeLessons(const OutputInput& input, const Sink& sink) {
  const Tutorial& tutorial = input.tutorial;
  std::vector<LessonWriter> writers(tutorial.workers().threads, LessonWriter(input));
  SharedValues shared;
  const auto addList = [&](const std::string& key, const auto& items, const auto& textOf) {
    List list(sink, key);
    tutorial.workers().write(
        "writing " + key, items.size(),
        [&](std::size_t i, int thread) { return textOf(items[i], writers[thread]); },
        [&](std::string_view text) {
          input.isJsonCompact ? list.add(shared.finish(text)) : list.add(text);
        });
    list.close();
  };
  addList("rules", tutorial.rules, [&](const PlayedRule& rule, LessonWriter& writer) {
    std::string text = ruleText(input, rule, writer);
    return input.isJsonCompact ? text : indentJson(text, 4);
  });
  addList("puzzles", tutorial.puzzles, [](const PlayedLesson& puzzle, LessonWriter& writer) {
    return writer.text(puzzle, nullptr);
  });
  if (input.isJsonCompact) {
    List list(sink, "shared");
    std::ranges::for_each(shared.values(), [&](auto value) { list.add(value); });
    list.close();
  }
  sink("\n}\n");
}

std::string conformanceFile(const Tutorial& tutorial) {
  const Setup& setup = tutorial.pack->setup;
  std::string text = openObject(withNotice({{"format", jsonFormat},
                                            {"id", setup.id},
                                            {"engine", setup.engine->name},
                                            {"options", valuesJson(setup.options)}}));
  const Sink sink = [&](std::string_view piece) { text += piece; };
  List cases(sink, "cases");
  for (const Outcome& outcome : conformanceSamples(tutorial.game(), tutorial.rules)) {
    Json json = requestJson(tutorial.game(), outcome);
    json["outcome"] = outcomeJson(tutorial.game(), outcome);
    cases.add(compactJson(json));
  }
  cases.close();
  return text + "\n}\n";
}

} // namespace

Emitted emitJson(const OutputInput& input) {
  Emitted emitted;
  auto conformance = std::async(smallJob(input.tutorial.workers().threads), conformanceFile,
                                std::cref(input.tutorial));
  const std::string name = input.isJsonCompact ? "tutorial.compact.json" : "tutorial.json";
  emitted.files[name] = tutorialHead(input);
  addStream(input, emitted, name, writeLessons);
  emitted.files["conformance.json"] = conformance.get();
  for (const auto& texts : input.texts) {
    Json patterns = objectWithCapacity(texts.messages.size() + 1);
    addField(patterns, "$comment", generatedNotice);
    for (const auto& [key, message] : texts.messages) {
      addField(patterns, key, patternOf(message));
    }
    emitted.files["texts/" + texts.t.language() + ".json"] = prettyJson(patterns) + "\n";
  }
  return emitted;
}

} // namespace mangala
