#include "check/verify/legal_moves.h"

#include "engine/external/answers.h"

#include <algorithm>

namespace mangala {

MovesDifference compareLegalMoves(const Game& game, const Exchange& exchange) {
  const Position& after = exchange.ours.after;
  std::set<Move> theirs;
  for (const AnswerJson& each : exchange.theirs.value(legalMovesField, AnswerJson())) {
    theirs.insert(moveIn(each).value_or(each.dump()));
  }
  if (after.awaitsChance && (theirs.empty() || game.isSampled(after))) {
    return {};
  }
  Names ours = game.legalMoves(after);
  std::ranges::sort(ours);
  MovesDifference difference;
  std::ranges::set_difference(ours, theirs, std::back_inserter(difference.missing));
  std::ranges::set_difference(theirs, ours, std::back_inserter(difference.extra));
  if (game.hasManyMoves()) {
    // Such a game accepts more moves than it lists.
    std::erase_if(difference.extra,
                  [&](const Move& move) { return bool(game.tryMove(after, move)); });
  }
  return difference;
}

} // namespace mangala
