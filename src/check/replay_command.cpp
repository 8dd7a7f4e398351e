#include "check/replay_command.h"

#include "engine/reading.h"

#include <fmt/format.h>

namespace mangala {
namespace {

std::string boardArgument(const Game& game, const Position& position) {
  const std::string board = boardText(game, position);
  return shellWord(game.description().hasNotation ? replaceAll(board, ", ", ",") : board);
}

std::string packArguments(const Pack& pack) {
  return shellWord(pack.root) + (pack.setup.external ? " --run-engine" : "");
}

} // namespace

std::string replayCommand(const Pack& pack, const Game& game, const Outcome& outcome) {
  return fmt::format("mangala outcome {} {}{} --game {}", boardArgument(game, outcome.before),
                     shellWord(outcome.move),
                     game.isDeclaredByPack() ? fmt::format(" --player {}", outcome.before.mover)
                                             : "",
                     packArguments(pack));
}

std::string listingCommand(const Pack& pack, const Game& game, const Position& position) {
  return fmt::format("mangala moves {}{} --game {}", boardArgument(game, position),
                     position.isOver() ? "" : fmt::format(" --player {}", position.mover),
                     packArguments(pack));
}

std::string acceptCommandFor(const Pack& pack) {
  return "mangala accept " + packArguments(pack);
}

} // namespace mangala
