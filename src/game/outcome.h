#pragma once

#include "game/field.h"

#include <optional>
#include <tuple>

namespace mangala {

/// Players count from 1.
using Player = int;
/// The mover once play is over, and the winner of a draw.
inline constexpr Player nobody = 0;

/// In a game for two.
inline Player opponent(Player player) {
  return 3 - player;
}

struct Position {
  /// Only the game that made a position knows what these numbers mean.
  std::vector<int> state;
  Player mover = nobody;
  /// How it came about, for a game that writes a position as its moves. Comparisons ignore it, so
  /// that a search knows one position by any route.
  std::string history{};

  bool isOver() const { return mover == nobody; }
  bool operator==(const Position& other) const {
    return mover == other.mover && state == other.state;
  }
  auto operator<=>(const Position& other) const {
    return std::tie(state, mover) <=> std::tie(other.state, other.mover);
  }
};

/// A move in its game's own notation, in one canonical spelling.
using Move = std::string;

struct Outcome {
  /// Its `mover` is the player who made the move.
  Position before;
  Move move;
  Position after;
  /// Absent while play goes on.
  std::optional<Player> winner;
  Values facts;
};

/// A game's own facts, followed by the two that every game has: `endsGame` and `result`.
/// Clients have seen this list, so facts that a later release adds go at its end, as `later`.
std::vector<Field> withEndingFields(std::vector<Field> facts, const std::vector<Field>& later = {});
Outcome withEndingFacts(Outcome outcome, const Values& later = {});

} // namespace mangala
