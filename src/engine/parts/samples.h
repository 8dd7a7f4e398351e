#pragma once

#include "engine/outcome.h"

namespace mangala {

/// Positions for the checks to try, and the test for a position that a pack may use.
struct Samples {
  /// Positions that random play seldom reaches, and that engines often get wrong.
  std::function<std::vector<Position>()> edgeCases{};
  /// Positions with the same mover and fewer pieces, simplest first, for shrinking a failing case.
  /// Shrinking again and again must end in an empty list.
  std::function<std::vector<Position>(const Position&)> simplerPositions{};
  /// Unfinished positions that are one small edit away, with the same pieces and mover. They are
  /// used to suggest a working board for a broken lesson.
  std::function<std::vector<Position>(const Position&)> neighbours{};
  /// Returns a failure if the board has pieces that no real game could have.
  std::function<std::optional<Failure>(const Position&)> checkMaterial{};
};

} // namespace mangala
