#pragma once

#include "check/replay/played.h"

#include <set>

namespace mangala {

struct PuzzleWish {
  /// Its task, and `within`, which is then also the par.
  Lesson lesson;
  std::size_t count = 0;
  std::uint64_t seed = 0;
  bool isSingle = false;
  int leastPieces = 0;
  int mostPieces = 0;
  std::optional<std::string_view> difficulty;
  /// Positions that are not wanted again.
  std::set<Position> taken;
};

struct FoundPuzzle {
  Position position;
  std::string_view difficulty;
  /// The first moves that pass.
  std::vector<Move> answers;
};

struct PuzzleSearch {
  std::size_t found = 0;
  std::size_t positionsTried = 0;
  std::size_t tooLargeToProve = 0;
};

/// Looks through seeded random games, hands over each puzzle as soon as it is chosen, and stops
/// once it has gone long without a find. The number of threads changes nothing.
PuzzleSearch findPuzzles(const Setup& setup, const PuzzleWish& wish,
                         const std::function<void(const FoundPuzzle&)>& onFound);

} // namespace mangala
