#include "cli/chosen_game.h"
#include "core/table.h"
#include "game/record.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Exit run(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation);
  const Game& game = chosen.game();
  const Position position = choosePosition(invocation, game);
  Json records = Json::array();
  std::vector<Names> rows;
  for (const auto& move : game.legalMoves(position)) {
    const Outcome outcome = game.play(position, move);
    records.push_back(outcomeJson(game, outcome));
    rows.push_back({game.nameMove(move), game.summarise(outcome)});
  }
  if (invocation.has("--json")) {
    std::cout << prettyJson(records) << "\n";
    return Exit::fine;
  }
  std::cout << game.draw(position, nullptr, {paletteFor(stdout)}) << "\n";
  if (position.isOver()) {
    std::cout << "The game is over: there are no moves.\n";
  } else {
    std::cout << "Player " << position.mover << " has " << counted(rows.size(), "move") << ":\n"
              << table(rows);
  }
  return Exit::fine;
}

} // namespace

Command movesCommand() {
  return {"moves",
          "List every legal move with its effect",
          withGameParameters({boardParameter(),
                              playerParameter(),
                              {"--json", Parameter::Kind::flag, "Print the outcomes as JSON"}}),
          {"moves start", "moves 2,0,4,4,4,4,3,4,4,4,4,5,4,2 --player 2 --json"},
          run};
}

} // namespace mangala
