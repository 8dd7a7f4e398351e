#pragma once

#include "game/game.h"

/// Each file here has a twin in src/client/api/, and a test holds the two to the same scenes.
namespace mangala {

using CellId = decltype(Piece::cell);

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
};

/// The board before the move, with its first step marked.
Diagram diagramBefore(const Game& game, const Json& look, const Outcome& outcome);

/// The board after it, with all that it did marked.
Diagram diagramAfter(const Game& game, const Json& look, const Outcome& outcome);

Diagram forbiddenDiagram(const Game& game, const Position& position, const ForbiddenMove& move);

/// The diagram as the look draws it for a player: `Scene` of src/client/api/scene_types.ts. It
/// names its texts by key, so one scene serves every language.
Json sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer);

} // namespace mangala
