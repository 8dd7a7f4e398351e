#pragma once

#include "check/replay/played.h"

namespace mangala {

/// The board of an example, a forbidden move, a lesson or a puzzle.
struct PackBoard {
  const Position* position = nullptr;
  /// Null for a puzzle.
  const Rule* rule = nullptr;
  /// Null for an example and for a forbidden move.
  const PlayedLesson* lesson = nullptr;
  /// The move of an example, or the forbidden move.
  Move move{};

  /// For example, "the lesson `castling`".
  std::string name() const;
};

/// The boards of the examples, and then those of the lessons and the puzzles. A board that cannot
/// be played or has the wrong pieces is left out, since it has its own error.
std::vector<PackBoard> packBoards(const Game& game, const std::vector<PlayedRule>& rules,
                                  const std::vector<PlayedLesson>& puzzles);

} // namespace mangala
