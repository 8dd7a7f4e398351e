#pragma once

#include "game/game.h"

/// What is to be shown of a board, before any look: pieces, marks and arrows, all by cell.
/// src/client/api/diagram.ts is its twin, and a test holds the two equal.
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
  std::string mark;
};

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

} // namespace mangala
