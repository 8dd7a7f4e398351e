#pragma once

#include "engine/game.h"
#include "engine/solver.h"

namespace mangala {

struct MoveValue {
  Move move;
  Bounds value;
};

/// What is proved of a position. Every lead is that of the mover.
struct Solution {
  Player mover = nobody;
  Bounds value;
  std::vector<MoveValue> moves{};
  std::vector<Outcome> line{};
  /// All that was asked for is exact.
  bool isComplete = false;
  Progress progress{};
  /// For a search to a depth: the greatest that it finished.
  std::optional<int> depth{};
};

/// Looks ever deeper, until all that is asked for is exact, or `depth` moves are searched, or the
/// settings say to stop. The line is the quickest win against the longest defence. `solution` is
/// kept up to date, for reports of progress.
void solveToDepth(const Game& game, const Position& position, const SolverSettings& settings,
                  int depth, bool withMoves, Solution& solution);

} // namespace mangala
