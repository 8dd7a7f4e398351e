#pragma once

#include "game/game.h"
#include "search/solution.h"

namespace mangala {

/// Looks ever deeper, until all that is asked for is exact, or `depth` moves are searched, or the
/// settings say to stop. The line is the quickest win against the longest defence. `solution` is
/// kept up to date, for reports of progress.
void solveToDepth(const Game& game, const Position& position, const SolverSettings& settings,
                  int depth, bool withMoves, Solution& solution);

} // namespace mangala
