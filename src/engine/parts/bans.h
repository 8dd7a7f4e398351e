#pragma once

#include "engine/parts/drawing.h"

namespace mangala {

/// A move that looks playable, but that a rule forbids. Learners are shown why.
struct ForbiddenMove {
  Move move;
  /// The rule that forbids it, which is one of `Description::bans`.
  Interned ban;
  /// The cell where the rule is broken.
  CellId cell;
  std::string reason;
  /// The board with the fault marked, for the terminal.
  std::string drawing;
  /// The pieces that the move would place.
  std::vector<Piece> pieces;
  /// The cell where the move would start, if it takes two taps.
  std::optional<CellId> from{};
  /// If `from`, or else `cell`, is a zone: the `pieceName` of the piece that would be played.
  std::string piece{};
};

/// For a game whose tutorial shows forbidden moves.
struct Bans {
  std::function<std::vector<ForbiddenMove>(const Position&, DrawingStyle)> list{};
  /// Looks up one typed move, in a game that has too many forbidden moves to list.
  std::function<std::optional<ForbiddenMove>(const Position&, std::string_view, DrawingStyle)>
      find{};
};

} // namespace mangala
