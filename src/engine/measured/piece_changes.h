#pragma once

#include "engine/cells.h"

#include <map>

/// Works out what a move did to the pieces, from the pieces before and after it.
/// src/client/api/piece_changes.ts must give the same answers.
namespace mangala {

/// What the first moves of a game for two say about its players.
struct Sides {
  /// The owner of each kind of piece that starts in one half of the board, or that a player puts
  /// down first.
  std::map<std::string_view, Player> owners{};
  /// The player who starts at the top, and so moves forward down the board.
  Player atTop = nobody;

  /// Returns `nobody` if the owner is not known.
  Player ownerOf(const Piece& piece) const;
};

/// Learns from the pieces around one of a game's first moves. Returns true once no later move can
/// add anything.
bool learnSides(const CellLayout& layout, const std::vector<Piece>& before,
                const std::vector<Piece>& after, Player mover, Sides& sides);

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
  /// The cells of the pieces that were taken or turned.
  std::vector<int> victims{};
};

/// The layout must have fixed cells.
PieceChanges changesBetween(const CellLayout& layout, const Sides& sides,
                            const std::vector<Piece>& before, const std::vector<Piece>& after,
                            Player mover);

} // namespace mangala
