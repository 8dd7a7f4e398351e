#pragma once

#include "check/recording/explorer.h"

namespace mangala {

/// Plays on from the most promising turns of the archive, until the explorer has spent `effort` or
/// has long found nothing new. Some walks begin at one of `starts`, whose first is a new game.
void walkGames(Explorer& explorer, const Game& game, const std::vector<FoundPtr>& starts,
               int effort, const ProgressScope& progress);

} // namespace mangala
