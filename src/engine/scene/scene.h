#pragma once

#include "engine/game.h"

#include <nlohmann/json.hpp>

/// Turns a position into shapes. src/client/api/ has a TypeScript version of each file here, and a
/// test checks that both produce the same scenes.
namespace mangala {

struct CellMark {
  CellId cell;
  /// The look draws the marks that it defines, and ignores other names.
  std::string name;
  /// In a hand or a row, the mark goes on the piece with this `pieceName`, if the viewer sees one.
  std::string piece{};
};

struct Arrow {
  CellId from;
  CellId to;
};

/// The pieces, marks and arrows to show for a board, before a look gives them shapes.
struct Diagram {
  std::vector<Piece> pieces;
  /// Pieces that a move would place, although the move has not been played.
  std::vector<Piece> tried{};
  std::vector<CellMark> marks{};
  std::vector<Arrow> arrows{};
  /// For a board that is shown as text, the lines of that text. The other fields are then empty.
  std::vector<std::string> lines{};
};

/// This function and the next two include only what the viewer may see.
Diagram plainDiagram(const Game& game, const Position& position, Player viewer);

/// The board before the move, with its first step marked.
Diagram diagramBefore(const Game& game, const Json& look, const Outcome& outcome, Player viewer);

/// The board after the move, with all of its steps marked.
Diagram diagramAfter(const Game& game, const Json& look, const Outcome& outcome, Player viewer);

Diagram forbiddenDiagram(const Game& game, const Position& position, const ForbiddenMove& move);

/// The cells that a move affects, on the board before the move. They are the cells of its second
/// step, or else the last cell of its first step, and never include the cell that is tapped to play
/// the move.
std::vector<CellId> cellsAffected(const Game& game, const Outcome& outcome);

/// The cells in which a move shows what the task asks for, by the game's `factCells`. If those do
/// not apply to the task or to the move, they are the `cellsAffected`.
std::vector<CellId> cellsOfTask(const Game& game, const Outcome& outcome, const Condition& task);

/// One way to make a move on the board before it. src/client/api/taps.ts documents the fields.
struct Tap {
  /// Empty for a move that needs a button.
  std::vector<CellId> cells{};
  std::optional<CellId> target{};
  bool confirms = false;
  /// If the move starts in a zone: the names of the pieces to tap there.
  std::vector<std::string> pieces{};
};

/// The move as its player can foresee it, which is on their view of the board.
Outcome foreseen(const Game& game, const Outcome& outcome);

/// The ways to make a legal move. `details` has at least the fields of `Game::details`.
std::vector<Tap> tapsOf(const Game& game, const Outcome& outcome, const Json& details);

/// The pieces that stand, after a move, on the cells where its first step placed them. It is empty
/// for any other move.
std::vector<Piece> piecesPlaced(const Game& game, const Outcome& outcome, const Json& details);

/// The key of the text that names a player to the viewer. The text takes the argument `player`.
inline std::string nameKeyOf(const Teams& teams, Player player, Player viewer) {
  return player == viewer                    ? "PictureYou"
         : teams.areTogether(player, viewer) ? "PicturePartner"
                                             : "PictureOpponent";
}

struct SceneItem {
  std::string role;
  std::string id;
  int x = 0;
  int y = 0;
  /// Items that look alike share one list of shapes, so that a renderer can write the list once.
  std::shared_ptr<const Json> shapes;
  int turn = 0;
  double opacity = 1;
  std::string fill = "black";
  double scale = 1;
};

/// src/client/api/scene_types.ts documents the fields. A scene refers to texts by key, so one scene
/// serves every language.
struct Scene {
  int width = 0;
  int height = 0;
  std::vector<SceneItem> items{};
  /// Each `id` is the key of a text.
  std::vector<SceneItem> legend{};
  /// The places to tap and to read aloud. Only `sceneJson` asks for them.
  std::vector<Json> cells{};
};

/// The diagram as the look draws it for a player.
Scene sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer);
/// The same scene as JSON for clients, with the cells that can be tapped and read aloud.
Json sceneJson(const Game& game, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
