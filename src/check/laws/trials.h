#pragma once

#include "check/laws/past.h"
#include "check/laws/random_games.h"
#include "check/recording/replay.h"

namespace mangala {

/// The default of `lawMoves` in game.yaml. A move whose facts need a search counts as several
/// moves.
inline constexpr int defaultLawMoves = 3000;

/// A move that breaks a law, on the simplest board that was found.
struct ShownBreach {
  Outcome outcome;
  Route route;
  /// For a `compulsory` law, a legal move that meets the law's condition.
  Move rightMove;
};

struct LawTrial {
  const Rule* rule = nullptr;
  const Law* law = nullptr;
  /// Whether any move put the law to the test.
  bool isMet = false;
  /// For a `possible` or an `optional` law, the players who were seen to have such a move.
  std::set<Player> witnesses{};
  std::optional<ShownBreach> breach{};
};

struct LawTrials {
  std::vector<LawTrial> trials;
  std::size_t moves = 0;
  /// For an external engine: each flag and choice that some move had, with the fact's name.
  std::set<std::pair<std::string_view, Value>> valuesSeen{};
};

/// False if the pack has no law to test, and no declared fact to see.
bool triesLaws(const Setup& setup, const Course& course);
/// The random games of `tryLaws`, given the positions of the pack's boards.
RandomGames gamesForLaws(const Setup& setup, std::vector<Position> boards);

/// Tests each law on every move of the pack's boards and of the engine's edge cases, then on the
/// recorded games, and then on seeded random games. The limit is a number of moves and not a time,
/// so the result is the same on every machine.
LawTrials tryLaws(const Setup& setup, const Course& course, const std::vector<PackBoard>& boards,
                  const std::vector<PlayedTree>& recorded);

} // namespace mangala
