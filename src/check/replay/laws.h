#pragma once

#include "check/replay/played.h"

namespace mangala {

/// The default of `lawMoves` in game.yaml. A move whose facts need a search counts as several
/// moves.
inline constexpr int defaultLawMoves = 3000;

struct LawTrial {
  const Rule* rule = nullptr;
  const Law* law = nullptr;
  /// Whether any move met the law's `if`.
  bool isMet = false;
  /// A move that breaks the law, on the simplest board that was found.
  std::optional<Outcome> breach{};
};

struct LawTrials {
  std::vector<LawTrial> trials;
  std::size_t moves = 0;
};

/// Tests each law on every move of the pack's boards and of the engine's edge cases, and then on
/// seeded random games. The limit is a number of moves and not a time, so the result is the same on
/// every machine.
LawTrials tryLaws(const Setup& setup, const std::vector<PlayedRule>& rules,
                  const std::vector<const PlayedLesson*>& lessons);

} // namespace mangala
