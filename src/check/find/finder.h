#pragma once

#include "check/replay/played.h"
#include "engine/search/prover.h"

#include <set>

namespace mangala {

struct PuzzleRequest {
  /// The task, and any `within`. A puzzle must need exactly `within` moves.
  Lesson lesson;
  std::size_t count = 0;
  std::uint64_t seed = 0;
  bool isSingle = false;
  int leastPieces = 0;
  int mostPieces = 0;
  std::optional<std::string_view> difficulty;
  /// Positions to skip, because the pack already has them.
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

/// Plays the request's lesson on one position. Returns nothing unless it can be passed and failed,
/// and `check` would agree with each verdict.
std::optional<FoundPuzzle> puzzleAt(Prover& prover, const PuzzleRequest& request,
                                    const Position& position);

/// Searches seeded random games, and passes each puzzle to `onFound` as soon as it is chosen. It
/// gives up after a long stretch without a find. The puzzles are the same for any number of
/// threads.
PuzzleSearch findPuzzles(const Setup& setup, const PuzzleRequest& request,
                         const std::function<void(const FoundPuzzle&)>& onFound);

} // namespace mangala
