#pragma once

#include "engine/game.h"

/// Each file here has a twin in src/client/api/, and a test holds the two to the same scenes.
namespace mangala {

struct CellMark {
  CellId cell;
  /// The look draws those that it knows.
  std::string name;
};

struct Arrow {
  CellId from;
  CellId to;
};

/// What is to be shown of a board, before any look.
struct Diagram {
  std::vector<Piece> pieces;
  /// What a move would put down, which has not been played.
  std::vector<Piece> tried{};
  std::vector<CellMark> marks{};
  std::vector<Arrow> arrows{};
  /// In place of all that, where the board is shown as its text.
  std::vector<std::string> lines{};
};

/// This and the next two show only what the viewer may see.
Diagram plainDiagram(const Game& game, const Position& position, Player viewer);

/// The board before the move, with its first step marked.
Diagram diagramBefore(const Game& game, const Json& look, const Outcome& outcome, Player viewer);

/// The board after it, with all that it did marked.
Diagram diagramAfter(const Game& game, const Json& look, const Outcome& outcome, Player viewer);

Diagram forbiddenDiagram(const Game& game, const Position& position, const ForbiddenMove& move);

/// Where a move has its effect, on the board before it: the cells of its second step, or else where
/// its first one ends. The cell that is tapped to play it is never among them.
std::vector<CellId> cellsAffected(const Game& game, const Outcome& outcome);

struct SceneItem {
  std::string role;
  std::string id;
  int x = 0;
  int y = 0;
  /// Items that look alike share theirs, so that a renderer can write them once.
  std::shared_ptr<const Json> shapes;
  int turn = 0;
  double opacity = 1;
  std::string fill = "black";
  double scale = 1;
};

/// src/client/api/scene_types.ts describes it. It has its texts by key, and so serves any language.
struct Scene {
  int width = 0;
  int height = 0;
  std::vector<SceneItem> items{};
  /// Each `id` is the key of a text.
  std::vector<SceneItem> legend{};
};

/// The diagram as the look draws it for a player.
Scene sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer);
/// The same as clients have it, with its cells to tap and read out.
Json sceneJson(const Game& game, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
