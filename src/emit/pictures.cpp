#include "emit/svg.h"
#include "emit/targets.h"
#include "text/explanation.h"

#include <fmt/format.h>

namespace mangala {

Files emitSvg(const Material& material) {
  const Game& game = material.tutorial.game();
  const Json& look = *material.tutorial.pack->look;
  Files files;
  for (const auto& rule : material.tutorial.rules) {
    const auto add = [&](const std::string& name, const Diagram& diagram, Player viewer,
                         const std::string& captionKey, auto describe) {
      const Scene scene = sceneOf(game, look, diagram, viewer);
      for (const auto& [messages, t] : material.texts) {
        files[fmt::format("svg/{}/{}-{}.svg", t.language(), rule.source->id, name)] =
            svgDocument({&scene, 1}, look, t, t(ruleTitleKey(*rule.source)) + " – " + t(captionKey),
                        describe(t));
      }
    };
    const auto firstText = [&](const Translator& t) { return t(ruleTextKey(*rule.source, 1)); };
    for (std::size_t i = 0; i < rule.examples.size(); ++i) {
      const Outcome& outcome = rule.examples[i].outcome.value();
      const Player mover = outcome.before.mover;
      add(fmt::format("{}-before", i + 1), diagramBefore(game, look, outcome, mover), mover,
          "Before", firstText);
      add(fmt::format("{}-after", i + 1), diagramAfter(game, look, outcome, mover), mover, "After",
          [&](const Translator& t) { return explainMove(game, outcome, Speaker::you, t); });
    }
    for (std::size_t i = 0; i < rule.forbidden.size(); ++i) {
      const auto& [position, move] = rule.forbidden[i].value();
      add(fmt::format("{}-forbidden", i + 1), forbiddenDiagram(game, position, move),
          position.mover, banKey(move.ban), firstText);
    }
    // A lesson's picture has no marks, which would give its answer away.
    const auto addLesson = [&](const std::string& name, const PlayedLesson& lesson) {
      const Position& position = lesson.position.value();
      add(name, plainDiagram(game, position, position.mover), position.mover, "YourTask",
          [&](const Translator& t) { return t(taskKeyOf(material.tutorial, lesson)); });
    };
    if (rule.lesson) {
      addLesson("lesson", *rule.lesson);
    }
    for (std::size_t i = 0; i < rule.practice.size(); ++i) {
      addLesson(fmt::format("{}-practice", i + 1), rule.practice[i]);
    }
  }
  return files;
}

} // namespace mangala
