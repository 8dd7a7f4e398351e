#include "engine/search/win_finder.h"

#include "engine/lead.h"

namespace mangala {

std::optional<Move> WinFinder::winningMove(const Position& position) {
  // One move may block a threat, so it takes two searches to find the threat.
  constexpr int fewestSearches = 2;
  if (position.isOver() || position.awaitsChance || !game_->mayWinAtOnce(position)) {
    return std::nullopt;
  }
  if (!game_->isExternal()) {
    return mangala::winningMove(*game_, position);
  }
  if (searches_ < fewestSearches || played_ < mostMoves_) {
    ++searches_;
    played_ += game_->legalMoves(position).size();
    auto win = mangala::winningMove(*game_, position);
    if (win && std::ranges::count(wins_, *win) == 0) {
      wins_.push_back(*win);
    }
    return win;
  }
  for (const Move& move : wins_.empty() ? std::vector<Move>() : game_->legalMoves(position)) {
    if (std::ranges::count(wins_, move) > 0 &&
        game_->teams().hasWon(game_->next(position, move), position.mover)) {
      return move;
    }
  }
  return std::nullopt;
}

bool WinFinder::isLostAtOnce(const Position& position, Player player, int rolls) {
  if (position.isOver()) {
    return game_->teams().hasLost(position, player);
  }
  if (!position.awaitsChance) {
    return !game_->teams().areTogether(position.mover, player) && winningMove(position);
  }
  return rolls > 0 && !game_->isSampled(position) &&
         std::ranges::all_of(game_->legalMoves(position), [&](const Move& move) {
           return isLostAtOnce(game_->next(position, move), player, rolls - 1);
         });
}

} // namespace mangala
