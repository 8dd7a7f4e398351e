#pragma once

#include "search/prover.h"
#include "tutorial/played.h"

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

struct FoundPuzzles {
  std::vector<std::pair<Position, std::string_view>> withDifficulty;
  std::size_t positionsTried = 0;
  std::size_t tooLargeToProve = 0;
};

/// Looks through seeded random games, and stops once it has gone long without a find.
FoundPuzzles findPuzzles(Prover& prover, PuzzleWish wish);

} // namespace mangala
