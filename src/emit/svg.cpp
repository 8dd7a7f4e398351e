#include "emit/svg.h"

#include "core/markup.h"
#include "emit/targets.h"
#include "text/explanation.h"

#include <fmt/format.h>

namespace mangala {

std::string svgDocument(const Picture& picture, std::string_view title,
                        std::string_view description) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<!-- {2} -->
<title>{3}</title>
<desc>{4}</desc>
{5}</svg>
)",
      picture.width(), picture.height(), generatedNotice, escapeMarkup(title),
      escapeMarkup(description), picture.shapes());
}

Files emitSvg(const Material& material) {
  const Game& game = material.tutorial.game();
  Files files;
  for (const auto& rule : material.tutorial.rules) {
    const auto add = [&](const std::string& name, const Picture& picture,
                         const std::string& captionKey, auto describe) {
      for (const auto& [messages, t] : material.texts) {
        files[fmt::format("svg/{}/{}-{}.svg", t.language(), rule.source->id, name)] = svgDocument(
            picture, t(ruleTitleKey(*rule.source)) + " – " + t(captionKey), describe(t));
      }
    };
    for (std::size_t i = 0; i < rule.examples.size(); ++i) {
      const Outcome& outcome = rule.examples[i].outcome.value();
      add(fmt::format("{}-before", i + 1), game.picture(outcome.before, &outcome), "Before",
          [&](const Translator& t) { return t(ruleTextKey(*rule.source, 1)); });
      add(fmt::format("{}-after", i + 1), game.picture(outcome.after, &outcome), "After",
          [&](const Translator& t) { return explainMove(game, outcome, Speaker::you, t); });
    }
    for (std::size_t i = 0; i < rule.forbidden.size(); ++i) {
      const ForbiddenMove& forbidden = rule.forbidden[i].value().move;
      add(fmt::format("{}-forbidden", i + 1), forbidden.picture, banKey(forbidden.ban),
          [&](const Translator& t) { return t(ruleTextKey(*rule.source, 1)); });
    }
    // A lesson's picture has no marks, which would give its answer away.
    if (rule.lesson) {
      add("lesson", game.picture(rule.lesson->position.value(), nullptr), "YourTask",
          [&](const Translator& t) { return t(taskKeyOf(material.tutorial, *rule.lesson)); });
    }
  }
  return files;
}

} // namespace mangala
