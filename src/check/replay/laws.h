#pragma once

#include "check/replay/played.h"

namespace mangala {

/// Without `lawMoves` in game.yaml. A move whose facts take a search counts for several.
inline constexpr int defaultLawMoves = 3000;

struct LawTrial {
  const Rule* rule = nullptr;
  const Law* law = nullptr;
  /// Whether any move met its `if`.
  bool isMet = false;
  /// A move that breaks it, on as small a board as could be found.
  std::optional<Outcome> breach{};
};

struct LawTrials {
  std::vector<LawTrial> trials;
  std::size_t moves = 0;
};

/// Tries each law on every move of the pack's boards and of the engine's edge cases, then on
/// seeded random games. It counts moves, not time, so the result is the same everywhere.
LawTrials tryLaws(const Setup& setup, const std::vector<PlayedRule>& rules,
                  const std::vector<const PlayedLesson*>& lessons);

} // namespace mangala
