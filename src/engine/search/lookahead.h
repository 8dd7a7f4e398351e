#pragma once

#include "engine/game.h"

#include <limits>
#include <map>

namespace mangala {

/// A plain search through the game interface, a given number of moves deep. Only games that end
/// within that depth prove anything, so it also suits a game that need never end.
class Lookahead {
public:
  /// Thrown when the settings say to stop.
  struct Stopped {};

  Lookahead(const Game& game, SolverSettings settings)
      : game_(&game), settings_(std::move(settings)) {}

  /// Whether the player, whoever is to move, can force the game to end with at least that lead.
  bool forces(const Position& position, Player player, int lead, int depth);
  /// Whether the other side can force it to end with less.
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
  /// The greatest depth at which a question has failed, and the least at which it has held.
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
