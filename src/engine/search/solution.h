#pragma once

#include "engine/game.h"
#include "engine/solver.h"

namespace mangala {

struct MoveValue {
  Move move;
  Bounds value;
};

/// What a search has proved about a position. Every lead is from the mover's side.
struct Solution {
  Player mover = nobody;
  Bounds value;
  std::vector<MoveValue> moves{};
  std::vector<Outcome> line{};
  /// Every value that was asked for is exact.
  bool isComplete = false;
  Progress progress{};
  /// For a search of limited depth, the greatest depth that it finished.
  std::optional<int> depth{};
};

/// Searches deeper and deeper until the values are exact, `depth` is reached, or the settings stop
/// it. The line that it finds is the quickest win against the longest defence. It updates
/// `solution` as it goes, so that a caller can show progress.
void solveToDepth(const Game& game, const Position& position, const SolverSettings& settings,
                  int depth, bool withMoves, Solution& solution);

} // namespace mangala
