#pragma once

#include "engine/game.h"

#include <limits>
#include <map>

namespace mangala {

/// A plain search of a fixed depth, for any game. Only lines that end the game within that depth
/// prove anything, so it also suits a game that can go on for ever.
class Lookahead {
public:
  /// Thrown when `SolverSettings::mayGoOn` returns false.
  struct Stopped {};

  Lookahead(const Game& game, SolverSettings settings)
      : game_(&game), settings_(std::move(settings)) {}

  /// Whether the player can force the game to end with at least this lead. Either side may be to
  /// move.
  bool forces(const Position& position, Player player, int lead, int depth);
  /// Whether the opponent can force the game to end with a smaller lead for the player.
  bool prevents(const Position& position, Player player, int lead, int depth);

  std::uint64_t nodes() const { return nodes_; }
  void forget();

private:
  struct Question {
    Position position;
    Player player;
    int lead;
    bool isForThePlayer;
    auto operator<=>(const Question&) const = default;
  };
  /// The greatest depth at which the answer was no, and the least depth at which it was yes.
  struct Depths {
    int failed = 0;
    int held = std::numeric_limits<int>::max();
  };

  bool holds(const Question& question, int depth);

  const Game* game_;
  SolverSettings settings_;
  std::map<Question, Depths> known_;
  std::size_t knownBytes_ = 0;
  std::uint64_t nodes_ = 0;
};

} // namespace mangala
