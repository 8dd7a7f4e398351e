#include "check/tutorial/hints.h"
#include "check/tutorial/lesson_texts.h"
#include "check/tutorial/seat_names.h"
#include "cli/terminal/console.h"
#include "engine/scene/scene.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::string spokenMove(const Console& console, const Move& move) {
  return moveName(console.game(), move, console.translator());
}

/// Names a cell and its owner, in the words that a screen reader would use.
std::string spokenCell(const Console& console, const Json& cell, Player learner) {
  const Translator& t = console.translator();
  Arguments arguments;
  for (const auto& word : cell["arguments"].items()) {
    const Json& value = word.value();
    arguments[word.key()] = value.is_number()   ? Argument(value.get<double>())
                            : value.is_string() ? Argument(value.get<std::string>())
                                                : Argument(value.dump());
  }
  const std::string key = cell["label"];
  const std::string label = key.empty() ? cell["arguments"].value("cell", "") : t(key, arguments);
  const std::string owner = console.nameOf(cell["player"], learner);
  return cell["player"] == nobody ? label : t("MoveBy", {{"name", owner}, {"move", label}});
}

std::string spokenCells(const Console& console, const Json& look, const Position& position,
                        const std::vector<CellId>& cells) {
  Diagram diagram = plainDiagram(console.game(), position, position.mover);
  for (const CellId& cell : cells) {
    diagram.marks.push_back({cell, "look"});
  }
  const Json scene = sceneJson(console.game(), look, diagram, position.mover);
  Names spoken;
  for (const Json& cell : scene["cells"]) {
    if (!cell["marks"].empty()) {
      spoken.push_back(spokenCell(console, cell, position.mover));
    }
  }
  return join(spoken, "; ");
}

/// The mover's name, and then the text, or else the move's name.
std::string withMoversName(const Console& console, const Outcome& outcome, Player learner,
                           const std::string& text = "") {
  return console.translator()(
      "MoveBy",
      {{"name", console.nameOf(outcome.before.mover, learner)},
       {"move",
        text.empty() ? spokenMove(console, console.game().seenMove(outcome, learner)) : text}});
}

void tellMove(const Console& console, const Outcome& outcome, Player learner) {
  const Game& game = console.game();
  const Speaker speaker = speakerOf(game, outcome.before.mover, learner);
  const std::string text = explainMove(game, outcome, speaker, console.translator());
  const bool isNamed =
      speaker != Speaker::you && (!game.teams().empty() || hasSeatNames(console.translator()));
  console.show(outcome.after, learner, &outcome);
  console.say(isNamed ? withMoversName(console, outcome, learner, text) : text);
}

/// Whether the player makes the next choice, whatever chance does first. While chance is due, a
/// position's `mover` is only the player for whom chance moves.
bool movesNext(const Game& game, const Position& position, Player player, int mostChances = 3) {
  if (position.isOver() || !position.awaitsChance) {
    return position.isChoiceOf(player);
  }
  return mostChances > 0 && std::ranges::all_of(game.legalMoves(position), [&](const Move& move) {
           return movesNext(game, game.next(position, move), player, mostChances - 1);
         });
}

void tellEnding(const Console& console, const Position& end, Player learner) {
  auto score = console.game().score(end);
  // A game without points scores 1 for its winner, so show the score only if it is higher.
  if (console.game().scoreDecides() && std::ranges::max(score) > 1) {
    const double learnerPoints = score.at(learner - 1);
    score.erase(score.begin() + learner - 1);
    console.sayKey("LineScore", Ink::plain, {{"own", learnerPoints}, {"other", 1.0 * score.at(0)}});
    return;
  }
  const auto ending = endingFacts(end, learner, console.game().teams());
  console.sayKey("LineResult", Ink::plain, argumentsOf(Values(ending.begin(), ending.end())));
}

} // namespace

Names hintTexts(const Console& console, const Tutorial& tutorial, const std::vector<Attempt>& turn,
                const PlayedRule* rule) {
  const Translator& t = console.translator();
  const TurnHint hint = hintFor(tutorial, turn, rule);
  Names texts;
  if (hint.rule != nullptr) {
    texts.push_back(t(hint.isRuleLater ? "HelpRuleLater" : "HelpRule",
                      {{"rule", t(ruleTitleKey(*hint.rule->source))}}));
    for (const auto& key : ruleTextKeysFor(tutorial, *hint.rule, nullptr)) {
      texts.back() += " " + t(key);
    }
  }
  if (!hint.cells.empty()) {
    texts.push_back(
        t("HelpLook", {{"places", spokenCells(console, *tutorial.pack->look,
                                              turn.front().outcome.before, hint.cells)}}));
  } else if (!hint.among.empty()) {
    const Names moves = namesOf(hint.among, [&](auto& move) { return spokenMove(console, move); });
    texts.push_back(t("HelpAmong", {{"moves", join(moves)}}));
  }
  texts.push_back(t("HelpMove", {{"move", spokenMove(console, hint.move)}}));
  return texts;
}

void tellAttempt(const Console& console, const PlayedLesson& lesson, const Attempt& attempt,
                 std::size_t depth) {
  const Player learner = attempt.outcome.before.mover;
  tellMove(console, attempt.outcome, learner);
  for (const auto& reply : attempt.replies) {
    tellMove(console, reply, learner);
  }
  Names rest;
  for (const Outcome& later : attempt.line) {
    const bool isByLearner = later.before.mover == learner;
    if (!attempt.passes && !isByLearner && rest.empty()) {
      tellMove(console, later, learner);
    } else {
      rest.push_back(withMoversName(console, later, learner));
    }
  }
  if (!attempt.passes && movesNext(console.game(), attempt.outcome.after, learner)) {
    console.sayKey("LessonStops");
  }
  if (!rest.empty()) {
    console.sayKey("LineMoves", Ink::plain, {{"moves", join(rest)}});
  }
  if (!attempt.line.empty() && needsPerfectPlay(lesson.task(depth).condition.value())) {
    tellEnding(console, attempt.line.back().after, learner);
  }
}

void tellSolution(const Console& console, const PlayedLesson& lesson,
                  const std::vector<Attempt>& turn, std::size_t depth) {
  const auto spoken = [&](const std::vector<const Attempt*>& solution) {
    return join(
        namesOf(solution, [&](auto* each) { return spokenMove(console, each->outcome.move); }));
  };
  const auto shortest = shortestSolution(turn);
  console.sayKey("HelpSolution", Ink::cyan, {{"moves", spoken(shortest)}});
  for (const Attempt* attempt : shortest) {
    tellAttempt(console, lesson, *attempt, depth++);
  }
  constexpr std::size_t mostOthers = 5;
  Names others;
  for (const Attempt& attempt : turn) {
    if (attempt.passes && &attempt != shortest.front() && others.size() < mostOthers) {
      others.push_back(spoken(solutionFrom(attempt)));
    }
  }
  if (!others.empty()) {
    console.say(console.translator()("HelpOtherSolutions") + ": " + join(others, "; "), Ink::cyan);
  }
}

} // namespace mangala
