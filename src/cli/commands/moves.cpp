#include "base/table.h"
#include "cli/chosen_game.h"
#include "engine/outcome_json.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Parameter::Kind;

Json movesJson(const Game& game, const Position& position,
               const std::vector<ForbiddenMove>& forbidden, const Workers& workers) {
  const bool isSampled = game.isSampled(position);
  const auto moves = game.movesToPlay(position);
  Json::array_t records(moves.size());
  workers.each("moves", moves.size(), [&](std::size_t i, int /*thread*/) {
    records[i] = outcomeJson(game, game.play(position, moves[i]));
    if (isSampled) {
      records[i]["sampled"] = true;
    }
  });
  for (const auto& each : forbidden) {
    records.push_back(
        {{"move", moveJson(each.move)}, {"forbidden", each.ban}, {"cell", idOf(each.cell)}});
  }
  return records;
}

std::string movesText(const Game& game, const Position& position, const Workers& workers) {
  const std::string board = game.draw(position, nullptr, {paletteFor(stdout)}) + "\n";
  if (position.isOver()) {
    return board + "The game is over: there are no moves.\n";
  }
  const auto moves = game.movesToPlay(position);
  std::vector<Names> rows(moves.size());
  workers.each("moves", moves.size(), [&](std::size_t i, int /*thread*/) {
    rows[i] = {game.nameMove(moves[i]), game.summarise(game.play(position, moves[i]))};
  });
  if (game.isSampled(position)) {
    return board + "Chance has too many outcomes to list. A sample:\n" + table(rows);
  }
  if (position.awaitsChance) {
    const auto chances = game.chanceOutcomes(position);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      rows[i].insert(rows[i].begin() + 1,
                     fmt::format("{}/{}", chances[i].weight, totalWeight(chances)));
    }
    return board + fmt::format("Chance has {} for player {}:\n{}", counted(rows.size(), "outcome"),
                               position.mover, table(rows));
  }
  return board + "Player " + std::to_string(position.mover) + " has " +
         counted(rows.size(), "move") + ":\n" + table(rows);
}

std::string forbiddenText(const Game& game, const std::vector<ForbiddenMove>& forbidden) {
  std::vector<Names> rows;
  for (const auto& each : forbidden) {
    rows.push_back({game.nameMove(each.move), each.reason});
  }
  return rows.empty() ? "No move is forbidden.\n" : "Forbidden:\n" + table(rows);
}

Exit runMoves(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  const Position position = choosePosition(invocation, game);
  const bool withForbidden = invocation.has("--forbidden");
  const auto forbidden =
      withForbidden ? game.forbiddenMoves(position) : std::vector<ForbiddenMove>();
  if (invocation.has("--json")) {
    std::cout << prettyJson(movesJson(game, position, forbidden, chosen.setup.workers)) << "\n";
  } else {
    std::cout << movesText(game, position, chosen.setup.workers)
              << (withForbidden ? forbiddenText(game, forbidden) : "");
  }
  return Exit::ok;
}

} // namespace

Command movesCommand() {
  return {"moves",
          "List every legal move with its effect",
          withGameParameters({boardParameter(),
                              playerParameter(),
                              {"--forbidden", Kind::flag,
                               "Add the moves that seem to fit, and that a rule forbids"},
                              {"--json", Kind::flag, "Print the outcomes as JSON"}}),
          {"moves start", "moves 2,0,4,4,4,4,3,4,4,4,4,5,4,2 --player 2 --json"},
          runMoves};
}

} // namespace mangala
