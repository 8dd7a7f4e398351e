#include "output/review_changes.h"

#include "base/markup.h"
#include "output/svg.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Diagram recordedDiagram(const Game& game, const Json& look, const SeenPieces& pieces,
                        Player viewer) {
  Diagram diagram{piecesOf(pieces, game.layout(), viewer)};
  std::erase_if(diagram.pieces, [&](const Piece& piece) {
    return !look["pieces"].contains(piece.kind) || piece.ofPlayer > game.players();
  });
  return diagram;
}

Player viewerOf(const RuleChange& change) {
  return std::max(change.position.mover, 1);
}

std::string changeFigures(const RuleChange& change, const Json& look, const Translator& t) {
  const Game& game = *change.game;
  const Player viewer = viewerOf(change);
  std::string figures;
  const auto add = [&](const Diagram& diagram, const std::string& caption) {
    const Scene scene = sceneOf(game, look, diagram, viewer);
    figures += fmt::format(
        "<figure>{}<figcaption>{}</figcaption></figure>\n",
        svgDocument({&scene, 1}, look, t, caption, change.sentence, ImageStorage::onPage),
        messageMarkup(caption));
  };
  const bool showsRecorded = change.piecesThen && !game.layout().isText;
  if (change.outcome) {
    add(diagramBefore(game, look, *change.outcome, viewer), capitalised(change.route));
  }
  if (showsRecorded) {
    add(recordedDiagram(game, look, *change.piecesThen, viewer), "Before the change");
  }
  if (!change.outcome) {
    add(plainDiagram(game, change.position, viewer),
        showsRecorded ? "After the change" : capitalised(change.route));
  } else if (change.piecesThen) {
    add(diagramAfter(game, look, *change.outcome, viewer), "After the change");
  }
  return figures;
}

std::string changeTable(const RuleChange& change) {
  std::string rows;
  for (const auto& [what, then, now] : change.comparisons) {
    rows += fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td><td>{}</td></tr>\n",
                        escapeMarkup(what), escapeMarkup(then), escapeMarkup(now));
  }
  return rows.empty()
             ? ""
             : "<table>\n<tr><th scope=\"col\">What differs</th><th scope=\"col\">Before the "
               "change</th><th scope=\"col\">After the change</th></tr>\n" +
                   rows + "</table>\n";
}

std::string linksToTexts(const Tutorial& tutorial, const RuleChange& change) {
  const Names links = namesOf(textsAbout(tutorial, change), [](const std::string& key) {
    return fmt::format("<a href=\"#{0}\">{0}</a>", escapeMarkup(key));
  });
  return links.empty() ? "The tutorial does not seem to teach this."
                       : "Reread " + join(links) + ".";
}

} // namespace

std::string messageMarkup(std::string_view message) {
  std::string markup;
  while (true) {
    const auto open = message.find('`');
    const auto close = message.find('`', open + 1);
    if (close == std::string_view::npos) {
      return markup + escapeMarkup(message);
    }
    markup += fmt::format("{}<code>{}</code>", escapeMarkup(message.substr(0, open)),
                          escapeMarkup(message.substr(open + 1, close - open - 1)));
    message.remove_prefix(close + 1);
  }
}

std::string changedRuleSections(const Tutorial& tutorial, const Translator& t) {
  std::string sections;
  for (const RuleChange& change : tutorial.recorded.changes) {
    sections += fmt::format(
        "<section class=\"change\">\n<h2>Changed rule: {}</h2>\n<div class=\"boards\">\n{}</div>\n"
        "<div class=\"texts\" tabindex=\"0\">\n<p>{}. The board is drawn for player "
        "{}.</p>\n{}<p>{}</p></div>\n</section>\n",
        messageMarkup(change.sentence), changeFigures(change, *tutorial.pack->look, t),
        messageMarkup(capitalised(change.extent)), viewerOf(change), changeTable(change),
        linksToTexts(tutorial, change));
  }
  return sections;
}

} // namespace mangala
