#pragma once

#include "engine/condition.h"
#include "engine/outcome.h"

namespace mangala {

/// For a game with thousands of moves in a turn, such as a word game. A player composes a move
/// instead of picking it from a list, and reports show only a sample of the moves.
struct ManyMoves {
  /// `listMoves` leaves out some legal moves, so a search through the list proves less.
  bool hasUnlisted = false;
  /// The facts of a bluff, which is a move that is legal unless an opponent challenges it.
  /// `listMoves` never lists a bluff, and no lesson accepts one.
  std::optional<Condition> bluff{};
  /// The forms that a move can take, which the terminal shows instead of the whole list.
  std::string forms{};
  /// False at a turn where the player only picks from a short list, and so cannot bluff.
  std::function<bool(const Position&)> isComposed = [](const Position&) { return true; };
};

} // namespace mangala
