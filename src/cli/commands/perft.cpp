#include "engine/search/perft.h"

#include "cli/chosen_game.h"

#include <iostream>

namespace mangala {
namespace {

Exit runPerft(const Invocation& invocation) {
  constexpr int deepest = 1000;
  const ChosenGame chosen = chooseGame(invocation);
  const Position position = choosePosition(invocation, chosen.game());
  std::cout << perft(chosen.game(), position, invocation.number("depth", 0, deepest).value(),
                     chosen.setup.workers)
            << "\n";
  return Exit::ok;
}

} // namespace

Command perftCommand() {
  return {"perft",
          "Count the move sequences of exactly some length",
          withGameParameters({boardParameter(),
                              {"depth", Parameter::Kind::required,
                               "The length; an extra turn or a roll is a move of its own"},
                              playerParameter(),
                              threadsParameter()}),
          {"perft start 7", "perft start 7 --set emptyPitCapture=always"},
          runPerft};
}

} // namespace mangala
