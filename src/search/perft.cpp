#include "search/perft.h"

namespace mangala {

std::uint64_t perft(const Game& game, const Position& position, int depth) {
  if (depth == 0) {
    return 1;
  }
  const auto moves = game.legalMoves(position);
  if (depth == 1) {
    return moves.size();
  }
  std::uint64_t count = 0;
  for (const auto& move : moves) {
    count += perft(game, game.next(position, move), depth - 1);
  }
  return count;
}

} // namespace mangala
