#include "engine/search/perft.h"

#include <atomic>

namespace mangala {
namespace {

/// Only the first move is shared among threads, so `workers` is null in the recursive calls.
std::uint64_t countLines(const Game& game, const Position& position, int depth,
                         const Workers* workers) {
  if (depth == 0) {
    return 1;
  }
  if (game.isSampled(position)) {
    throw Refusal(Failure{"on the way, chance has too many outcomes to count",
                          "start from a board after it, or choose a smaller depth"});
  }
  if (depth == 1) {
    return game.legalMoves(position).size();
  }
  const auto moves = game.movesToPlay(position);
  game.prefetchAfter(position, moves);
  std::atomic<std::uint64_t> count = 0;
  const auto add = [&](std::size_t move, int /*thread*/) {
    count += countLines(game, game.next(position, moves[move]), depth - 1, nullptr);
  };
  if (workers != nullptr) {
    workers->each("first moves", moves.size(), add);
  }
  for (std::size_t move = 0; workers == nullptr && move < moves.size(); ++move) {
    add(move, 0);
  }
  return count;
}

} // namespace

std::uint64_t perft(const Game& game, const Position& position, int depth, const Workers& workers) {
  return countLines(game, position, depth, &workers);
}

} // namespace mangala
