#pragma once

#include "engine/field.h"

#include <optional>
#include <tuple>

namespace mangala {

/// Players count from 1.
using Player = int;
/// The mover once play is over, and the winner of a draw.
inline constexpr Player nobody = 0;

struct Position {
  /// Only the game that made a position knows what these numbers mean.
  std::vector<int> state;
  Player mover = nobody;
  /// Absent while play goes on.
  std::optional<Player> winner{};
  /// How it came about, for a game that writes a position as its moves. Comparisons ignore it, so
  /// that a search knows one position by any route.
  std::string history{};
  /// Chance makes the next move, in the `mover`'s turn. It follows from `state`.
  bool awaitsChance = false;

  bool isOver() const { return mover == nobody; }
  /// The player picks the next move.
  bool isChoiceOf(Player player) const { return mover == player && !awaitsChance; }
  bool operator==(const Position& other) const {
    return mover == other.mover && winner == other.winner && state == other.state;
  }
  auto operator<=>(const Position& other) const {
    return std::tie(state, mover, winner) <=> std::tie(other.state, other.mover, other.winner);
  }
};

/// A move in its game's own notation, in one canonical spelling. JSON has a number as a number.
using Move = std::string;

struct Outcome {
  /// Its `mover` is the player who made the move, or for whom chance did.
  Position before;
  Move move;
  Position after;
  Values facts;
};

} // namespace mangala
