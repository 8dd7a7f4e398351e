#pragma once

#include "engine/game.h"

#include <map>

/// The pieces of a position as text, in a form that does not depend on how the engine spells its
/// board or orders its pieces. Both lock files store this text, so it must not change.
namespace mangala {

/// What stands on each place that is not empty.
///
/// A place is a cell's index such as `12`, a zone and its owner such as `hand/2`, a point of an
/// open grid such as `3:0`, or for a board that is shown as text, a JSON pointer such as
/// `board/heap`. Where one player sees something else than an onlooker does, there is also a place
/// such as `12@2`, for player 2.
///
/// A piece is its kind, followed by whichever it has of `*count`, `#numeral`, `@owner`, `'letter`,
/// and `~` if it is dimmed. The pieces of one place are joined by `+`. They keep their order in a
/// pile, a row or a stack, and are sorted in a hand, or where they all have a numeral.
using SeenPieces = std::map<std::string, std::string>;

SeenPieces seenPieces(const Game& game, const Position& position);
/// The same for a list of pieces, whoever may see them.
SeenPieces piecesByPlace(const std::vector<Piece>& pieces);

/// The places that differ, each with what `now` has there, which is empty for an empty place.
SeenPieces piecesChanged(const SeenPieces& old, const SeenPieces& now);

/// The pieces that the viewer sees. Pieces on cells that the layout lacks are left out.
std::vector<Piece> piecesOf(const SeenPieces& seen, const CellLayout& layout, Player viewer);

/// Describes a few of the places that differ, as in "b3 has nothing instead of `white`".
std::string describePieceChanges(const CellLayout& layout, const SeenPieces& old,
                                 const SeenPieces& now);

/// The same for two results of `piecesChanged`, which say what one move did then and does now.
std::string describeMoveChanges(const CellLayout& layout, const SeenPieces& old,
                                const SeenPieces& now);

/// A measure of how hard a position is to take in: the pieces in play, or the length of a board
/// that is shown as text.
int clutterOf(const Game& game, const Position& position);

} // namespace mangala
