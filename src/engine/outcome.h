#pragma once

#include "engine/field.h"

#include <optional>
#include <tuple>

namespace mangala {

/// Players count from 1.
using Player = int;
/// The mover after the game ends, and the winner of a draw.
inline constexpr Player nobody = 0;

struct Position {
  /// Only the game that made a position knows what these numbers mean.
  std::vector<int> state;
  Player mover = nobody;
  /// Absent until the game ends. If a team wins, this is the team's lowest-numbered member.
  std::optional<Player> winner{};
  /// The moves that led here, in a game that writes a board as its moves. Comparisons ignore this
  /// field, so that a search recognises a position by any route.
  std::string history{};
  /// Chance makes the next move, during the `mover`'s turn. The value follows from `state`.
  bool awaitsChance = false;

  bool isOver() const { return mover == nobody; }
  /// Whether this player, rather than chance or another player, picks the next move.
  bool isChoiceOf(Player player) const { return mover == player && !awaitsChance; }
  bool operator==(const Position& other) const {
    return mover == other.mover && winner == other.winner && state == other.state;
  }
  auto operator<=>(const Position& other) const {
    return std::tie(state, mover, winner) <=> std::tie(other.state, other.mover, other.winner);
  }
};

/// A move in the game's notation, in its one canonical spelling.
using Move = std::string;

inline bool isPass(const Move& move) {
  return move == "pass" || move == "Pass" || move == "PASS";
}

struct Outcome {
  /// `before.mover` is the player who made the move, or in whose turn chance made it.
  Position before;
  Move move;
  Position after;
  Values facts;
};

} // namespace mangala
