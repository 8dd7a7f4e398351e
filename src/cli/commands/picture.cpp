#include "cli/chosen_game.h"
#include "engine/reading.h"
#include "output/svg.h"
#include "pack/text/explanation.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Exit runPicture(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  std::cout << pictureOf(invocation, chosen, choosePosition(invocation, chosen.game()));
  return Exit::ok;
}

} // namespace

std::string pictureOf(const Invocation& invocation, const ChosenGame& chosen,
                      const Position& position) {
  const Game& game = chosen.game();
  const Json look = chooseLook(chosen);
  const Translator t = chooseTranslator(invocation, chosen);
  const auto asked = invocation.number("--viewer", 0, game.players());
  Player viewer = asked.value_or(position.isOver() ? 1 : position.mover);
  std::vector<Diagram> diagrams{plainDiagram(game, position, viewer)};
  std::string description = boardText(game, game.view(position, viewer));
  if (const auto forbidden = findForbidden(game, position, invocation.text("move"))) {
    if (game.hasSecrets() && viewer != position.mover) {
      throw Refusal("only the player who tries a forbidden move sees it");
    }
    diagrams = {forbiddenDiagram(game, position, *forbidden)};
    description = t(banKey(forbidden->ban));
  } else if (invocation.has("move")) {
    const Outcome outcome = playTyped(game, position, invocation.text("move")).orRefuse();
    viewer = asked.value_or(outcome.before.mover);
    diagrams = {diagramBefore(game, look, outcome, viewer),
                diagramAfter(game, look, outcome, viewer)};
    description = explainMove(game, outcome, speakerOf(game, outcome.before.mover, viewer), t);
  }
  Json json;
  std::vector<Scene> scenes;
  for (const Diagram& diagram : diagrams) {
    if (invocation.has("--json")) {
      json.push_back(sceneJson(game, look, diagram, viewer));
    } else {
      scenes.push_back(sceneOf(game, look, diagram, viewer));
    }
  }
  const std::string title = scenes.size() > 1 ? t("Before") + " / " + t("After") : t("GameTitle");
  return invocation.has("--json") ? prettyJson(json) + "\n"
                                  : svgDocument(scenes, look, t, title, description);
}

Command pictureCommand() {
  return {
      "picture",
      "Print a board, or a move on it, as SVG",
      withGameParameters({boardParameter(),
                          {"move", Arity::optional, "A legal move, or one that a rule forbids"},
                          playerParameter(),
                          {"--viewer", Arity::optional,
                           "Whose view it is, or 0 for an onlooker's (default: the mover's)", "N"},
                          {"--json", Arity::flag, "Print the scenes that it is drawn from"},
                          languageParameter()}),
      {"picture start 3 > move.svg", "picture start --player 2 --game my-game --lang tr"},
      runPicture};
}

} // namespace mangala
