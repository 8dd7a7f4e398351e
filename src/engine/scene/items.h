#pragma once

#include "engine/scene/places.h"

/// Makes one item of a scene from a look's shapes. The board and the zones both use these.
namespace mangala {

/// Rounds as JavaScript's `Math.round` does. Whole units hide floating-point differences between
/// machines.
int whole(double value);

/// One entry of a section of the look. Throws an `EngineFailure` if there is none.
const Json& artOf(const Json& look, const char* section, std::string_view name);

/// Adapts a look's shapes to a place. Outlines follow the place's edge, an empty text gets
/// `content`, and a shape with a `when` is kept only if that is one of `marks` or the cell's kind.
std::shared_ptr<const Json> fitted(const Json& art, const Place& place, const Names& marks,
                                   const Json& content = {}, const std::string& letter = "");

SceneItem decorItem(const Json& look, const std::string& role, const Place& at,
                    const Json& content = {});

/// The content of a text that names the player, and shrinks to fit `room`.
Json nameOfSide(const Game& game, Player player, Player viewer, int room);

/// The content of a piece's empty text: its numeral, or else its player's name, or else null.
Json contentOf(const Game& game, const Piece& piece, const Place& place, Player viewer);

/// Sets what a piece's item takes from the piece and its art. `tint` picks one of the art's tints.
void dressPiece(SceneItem& item, const Piece& piece, const Json& art, int tint);

/// An entry of the legend. A round cell gives a round sample.
SceneItem legendEntry(const std::string& key, const Json& art, const Place& first);

/// A cell of a scene, as it is when empty. `name` is the cell's name in its label.
Json cellOfScene(const Json& look, const Place& place, const std::string& name, const Names& marks);

/// Makes the label of an empty cell into the label of a piece on that cell.
void labelPiece(const Json& look, const Piece& piece, Json& label);

} // namespace mangala
