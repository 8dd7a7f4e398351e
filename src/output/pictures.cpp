#include "output/pictures.h"

#include "output/svg.h"
#include "output/targets.h"
#include "pack/text/explanation.h"

#include <fmt/format.h>

namespace mangala {

Picture pictureOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::string name) {
  const Position& position = lesson.position.value();
  // A lesson's picture has no marks, because they would give away the answer.
  return {std::move(name), plainDiagram(tutorial.game(), position, position.mover), position.mover,
          "YourTask", [key = taskKeyOf(tutorial, lesson)](const Translator& t) { return t(key); }};
}

std::vector<Picture> picturesOf(const Tutorial& tutorial, const PlayedRule& rule) {
  const Game& game = tutorial.game();
  const Json& look = *tutorial.pack->look;
  std::vector<Picture> pictures;
  const auto firstText = [&](const Translator& t) { return t(ruleTextKey(*rule.source, 1)); };
  // The review page is also made when a change of rule has left some boards unplayable.
  for (std::size_t i = 0; i < rule.examples.size(); ++i) {
    if (!rule.examples[i].outcome) {
      continue;
    }
    const Outcome& outcome = *rule.examples[i].outcome;
    const Player mover = outcome.before.mover;
    pictures.push_back({fmt::format("{}-before", i + 1), diagramBefore(game, look, outcome, mover),
                        mover, "Before", firstText});
    pictures.push_back(
        {fmt::format("{}-after", i + 1), diagramAfter(game, look, outcome, mover), mover, "After",
         [&](const Translator& t) { return explainMove(game, outcome, Speaker::you, t); }});
  }
  for (std::size_t i = 0; i < rule.forbidden.size(); ++i) {
    if (!rule.forbidden[i]) {
      continue;
    }
    const auto& [position, move] = *rule.forbidden[i];
    pictures.push_back({fmt::format("{}-forbidden", i + 1), forbiddenDiagram(game, position, move),
                        position.mover, banKey(move.ban), firstText});
  }
  if (rule.lesson && rule.lesson->position) {
    pictures.push_back(pictureOf(tutorial, *rule.lesson, "lesson"));
  }
  return pictures;
}

Emitted emitSvg(const OutputInput& input) {
  const Tutorial& tutorial = input.tutorial;
  const Json& look = *tutorial.pack->look;
  Files files;
  for (const auto& rule : tutorial.rules) {
    auto pictures = picturesOf(tutorial, rule);
    for (std::size_t i = 0; i < rule.practice.size(); ++i) {
      pictures.push_back(pictureOf(tutorial, rule.practice[i], fmt::format("{}-practice", i + 1)));
    }
    for (const Picture& picture : pictures) {
      const Scene scene = sceneOf(tutorial.game(), look, picture.diagram, picture.viewer);
      for (const auto& [messages, t] : input.texts) {
        files[fmt::format("svg/{}/{}-{}.svg", t.language(), rule.source->id, picture.name)] =
            svgDocument({&scene, 1}, look, t,
                        t(ruleTitleKey(*rule.source)) + " – " + t(picture.captionKey),
                        picture.describe(t));
      }
    }
  }
  return files;
}

} // namespace mangala
