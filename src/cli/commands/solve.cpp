#include "engine/search/solve.h"

#include "base/table.h"
#include "cli/chosen_game.h"
#include "cli/solver_limits.h"
#include "engine/outcome_json.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

constexpr int deepest = 1000;

std::string leadText(Bounds bounds) {
  const auto signedText = [](int lead) { return lead == 0 ? "0" : fmt::format("{:+}", lead); };
  return bounds.isExact()
             ? signedText(bounds.lower)
             : fmt::format("between {} and {}", signedText(bounds.lower), signedText(bounds.upper));
}

/// Includes `value` only if the bounds are exact.
Json boundsJson(Bounds bounds) {
  Json json = bounds.isExact() ? Json{{"value", bounds.lower}} : Json::object();
  json.update({{"exact", bounds.isExact()}, {"lower", bounds.lower}, {"upper", bounds.upper}});
  return json;
}

Json solutionJson(const Solution& solution, bool withMoves) {
  Json json = boundsJson(solution.value);
  json.update(
      {{"mover", solution.mover}, {"complete", solution.isComplete}, {"line", Json::array()}});
  for (const auto& outcome : solution.line) {
    json["line"].push_back(moveJson(outcome.move));
  }
  if (withMoves) {
    json["moves"] = Json::array();
    for (const auto& [move, value] : solution.moves) {
      json["moves"].push_back({{"move", moveJson(move)}});
      json["moves"].back().update(boundsJson(value));
    }
  }
  if (solution.depth) {
    json["depth"] = *solution.depth;
  }
  json.update({{"nodes", solution.progress.nodes}, {"tablePieces", solution.progress.tablePieces}});
  return json;
}

std::string solutionText(const Game& game, const Solution& solution, bool withMoves) {
  std::string text = fmt::format("Player {}'s final lead under perfect play: {}\n", solution.mover,
                                 leadText(solution.value));
  text += game.scoreDecides() ? "" : "Here +1 is a win and -1 a loss, whatever the points.\n";
  const Names line = namesOf(solution.line, &Outcome::move);
  if (!line.empty()) {
    const Position& end = solution.line.back().after;
    text +=
        fmt::format("Best move: {}\nBest line: {} {}\n", game.nameMove(line.front()),
                    join(line, " "), end.isOver() ? "(ends " + scoreText(game, end) + ")" : "…");
  }
  std::vector<Names> rows;
  for (const auto& [move, value] : solution.moves) {
    rows.push_back({game.nameMove(move), leadText(value)});
  }
  text += withMoves ? table(rows) : "";
  if (solution.isComplete) {
    return text;
  }
  return text +
         (solution.depth ? "Searched " + counted(*solution.depth, "move") + " deep"
                         : "Stopped early") +
         ". A range is a pair of proved bounds, not a value.\n";
}

/// True for an external engine that has no built-in solver to guide the search.
bool isOfUnknownSize(const Game& game) {
  return game.isExternal() && (game.model() == nullptr || !game.model()->hasSolver());
}

/// Returns nothing for a search to the end of the game.
std::optional<int> chooseDepth(const Invocation& invocation, const Game& game) {
  if (invocation.has("--depth")) {
    return invocation.number("--depth", 1, deepest);
  }
  if (isOfUnknownSize(game)) {
    return deepest;
  }
  return game.usualDepth() && invocation.has("--time") ? deepest : game.usualDepth();
}

Solution solveAhead(const Invocation& invocation, const ChosenGame& chosen,
                    const Position& position, int depth) {
  const Game& game = chosen.game();
  Solution solution;
  SolverLimits solverLimits(invocation, chosen.files.workers, [&] {
    return fmt::format("after {}, the lead is {}", counted(solution.depth.value_or(0), "move"),
                       leadText(solution.value));
  });
  solverLimits.dropReserve();
  SolverSettings settings = solverLimits.settings();
  if (isOfUnknownSize(game) && !invocation.has("--depth") && !invocation.has("--time")) {
    settings.mayGoOn = [asked = settings.mayGoOn](const Progress& progress) {
      constexpr std::uint64_t usualNodes = 30'000;
      return progress.nodes < usualNodes && asked(progress);
    };
  }
  solveToDepth(game, position, settings, depth, invocation.has("--all-moves"), solution);
  return solution;
}

Solution solveToTheEnd(const Invocation& invocation, const ChosenGame& chosen,
                       const Position& position) {
  const Game& game = chosen.game();
  std::optional<Analysis> analysis;
  SolverLimits solverLimits(invocation, chosen.files.workers,
                            [&] { return "the lead is " + leadText(analysis.value().value()); });
  SolverSettings settings = solverLimits.settings();
  settings.store = chosen.files.cache.get();
  const auto solver = solverFor(game, settings);
  analysis.emplace(game, *solver, position);
  Solution solution{position.mover};
  if (analysis->solve()) {
    solverLimits.dropReserve();
    solution.line = bestLine(game, *solver, position, analysis->value().lower);
  } else {
    solverLimits.useReserve();
    analysis->tighten();
  }
  solution.isComplete = !solution.line.empty() && solution.line.back().after.isOver() &&
                        (!invocation.has("--all-moves") || analysis->solveEveryMove());

  solution.value = analysis->value();
  solution.moves = analysis->moves();
  solution.progress = solver->progress();
  return solution;
}

Exit runSolve(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  const Position position = choosePosition(invocation, game);
  if (position.isOver()) {
    throw Refusal("the game is over on this board, so there is nothing to solve");
  }
  const auto depth = chooseDepth(invocation, game);
  const Solution solution = depth ? solveAhead(invocation, chosen, position, *depth)
                                  : solveToTheEnd(invocation, chosen, position);
  const bool withMoves = invocation.has("--all-moves");
  std::cout << (invocation.has("--json") ? prettyJson(solutionJson(solution, withMoves)) + "\n"
                                         : solutionText(game, solution, withMoves));
  return Exit::ok;
}

} // namespace

Command solveCommand() {
  std::vector<Parameter> parameters{
      boardParameter(),
      playerParameter(),
      {"--all-moves", Kind::flag, "Give the value of every move too"},
      {"--depth", Kind::optional, "Count only games that end within so many moves, of both sides",
       "N"},
      {"--json", Kind::flag, "Print JSON"}};
  for (const auto& parameter : solverLimitParameters()) {
    parameters.push_back(parameter);
  }
  return {"solve",
          "Find the exact value and the best line under perfect play",
          withGameParameters(parameters),
          {"solve start --set stones=2 --all-moves", "solve start --memory 16G --time 1h --json"},
          runSolve};
}

} // namespace mangala
