#pragma once

#include "engine/cells.h"

#include <map>

/// Works out what a move did to the pieces, from the pieces before and after it.
/// src/client/api/piece_changes.ts must give the same answers.
namespace mangala {

/// What the starting board says about the players, in a game where two armies face each other.
struct Sides {
  /// The owner of each kind of piece that starts in one half of the board.
  std::map<std::string_view, Player> owners{};
  /// The player who starts at the top, and so moves forward down the board.
  Player atTop = nobody;
};

/// `before` and `after` are the pieces around the first move of a piece, which `mover` made.
/// Returns nothing if no piece moved.
std::optional<Sides> sidesFrom(const CellLayout& layout, const std::vector<Piece>& before,
                               const std::vector<Piece>& after, Player mover);

struct PieceChanges {
  int moved = 0;
  int placed = 0;
  int taken = 0;
  int turned = 0;
  std::string_view movedKind = none;
  std::string_view newKind = none;
  std::string_view takenKind = none;
  /// Where a single piece came from, and where it ended or was put down. A heap has neither.
  std::optional<int> from{};
  std::optional<int> to{};
};

/// The layout must have fixed cells.
PieceChanges changesBetween(const CellLayout& layout, const Sides& sides,
                            const std::vector<Piece>& before, const std::vector<Piece>& after,
                            Player mover);

/// The number of steps of a chess king between two cells.
int distanceBetween(const CellLayout& layout, int from, int to);

/// The most pieces of one kind in a row, a column or a diagonal through the piece on this cell.
int longestLineThrough(const CellLayout& layout, const std::vector<Piece>& pieces, int cell);

} // namespace mangala
