#include "search/perft.h"

namespace mangala {

std::uint64_t perft(const Game& game, const Position& position, int depth) {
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
  game.prepareAfter(position, moves);
  std::uint64_t count = 0;
  for (const auto& move : moves) {
    count += perft(game, game.next(position, move), depth - 1);
  }
  return count;
}

} // namespace mangala
