#include "cli/chosen_game.h"
#include "emit/svg.h"
#include "game/reading.h"
#include "scene/scene.h"
#include "text/explanation.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

std::vector<Json> scenesOfMove(const Game& game, const Json& look, const Outcome& outcome) {
  return {sceneOf(game, look, diagramBefore(game, look, outcome), outcome.before.mover),
          sceneOf(game, look, diagramAfter(game, look, outcome), outcome.before.mover)};
}

Exit runPicture(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  const Json look = chooseLook(chosen);
  const Position position = choosePosition(invocation, game);
  const auto forbidden = findForbidden(game, position, invocation.text("move"));
  if (invocation.has("move") && !forbidden) {
    const Outcome outcome = playTyped(game, position, invocation.text("move")).orRefuse();
    std::cout << (invocation.has("--json")
                      ? prettyJson(scenesOfMove(game, look, outcome)) + "\n"
                      : pictureOfMove(chosen, outcome, chooseTranslator(invocation, chosen)));
    return Exit::fine;
  }
  const Diagram diagram = forbidden ? forbiddenDiagram(game, position, *forbidden)
                                    : Diagram{game.drawing.pieces(position)};
  const Json scene = sceneOf(game, look, diagram, position.isOver() ? 1 : position.mover);
  if (invocation.has("--json")) {
    std::cout << prettyJson(Json::array({scene})) << "\n";
  } else {
    const Translator t = chooseTranslator(invocation, chosen);
    std::cout << svgDocument({&scene, 1}, look, t, t("GameTitle"),
                             forbidden ? t(banKey(forbidden->ban)) : boardText(game, position));
  }
  return Exit::fine;
}

} // namespace

std::string pictureOfMove(const ChosenGame& chosen, const Outcome& outcome, const Translator& t) {
  const Json look = chooseLook(chosen);
  return svgDocument(scenesOfMove(chosen.game(), look, outcome), look, t,
                     t("Before") + " / " + t("After"),
                     explainMove(chosen.game(), outcome, Speaker::you, t));
}

Command pictureCommand() {
  return {"picture",
          "Print a board, or a move on it, as SVG",
          withGameParameters({boardParameter(),
                              {"move", Kind::optional, "A legal move, or one that a rule forbids"},
                              playerParameter(),
                              {"--json", Kind::flag, "Print the scenes that it is drawn from"},
                              languageParameter()}),
          {"picture start 3 > move.svg", "picture start --player 2 --game my-game --lang tr"},
          runPicture};
}

} // namespace mangala
