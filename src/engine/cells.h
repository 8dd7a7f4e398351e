#pragma once

#include "engine/outcome.h"

/// Where a board's cells are, and what stands on them.
namespace mangala {

struct FixedCell {
  /// The look draws each kind in its own way.
  Interned kind;
  int column = 0;
  int row = 0;
  /// How many rows it reaches down.
  int rows = 1;
  Player owner = nobody;
  /// As players count it.
  std::optional<int> number{};
};

/// With no fixed cells, pieces lie on an open grid, which grows with them.
struct CellLayout {
  /// By board index.
  std::vector<FixedCell> cells{};
  /// For each player, the cell whose pieces are their points, if the game has such cells.
  std::vector<int> scoreCells{};
  /// A move is the index of a cell, and players know it by that cell's number.
  bool movesAreCells = false;
  /// There are no cells at all: the board is shown as its text.
  bool isText = false;
  /// Written along the edges, if there are any. A cell's name is its column's and then its row's.
  std::vector<std::string> columnNames{};
  std::vector<std::string> rowNames{};
  /// If a move that is a number is the index of something else, such as a token, its name. Players
  /// count those from 1.
  Interned indexNoun{};
};

/// A cell of an open grid, from 0 at the top left of the pieces.
struct GridPoint {
  int x = 0;
  int y = 0;
};

/// A board index, or a point of an open grid.
using CellId = std::variant<int, GridPoint>;

struct Piece {
  CellId cell;
  /// One of the look's `pieces`.
  Interned kind;
  /// For a heap, which is drawn with its count, even if that is 0.
  std::optional<int> count{};
  /// Written on it, such as a token's number or a gauge's reading.
  std::optional<int> numeral{};
  /// A player's first such piece stands for them, in the legend and at their seat.
  Player ofPlayer = nobody;
  bool isDimmed = false;
  /// Written on it beside its numeral, such as a tile's letter or a card's rank.
  std::string letter{};
};

/// `@` is left of the pieces, then come `A` to `Z`, `AA` and so on.
std::string columnName(int x);
/// Column and row, as in `B2`. Row 0 is above the pieces.
std::string pointName(GridPoint point);
/// The board index, or the point's name.
std::string idOf(const CellId& cell);
Json cellJson(const CellId& cell);

/// Any board as a few short lines: a row for each list within a list, and a line for each key.
std::vector<std::string> boardLines(const Json& board);

/// Indices of the cells that are one row high: the top row first, each from left to right.
std::vector<std::vector<int>> rowsOf(const CellLayout& layout);

Json piecesJson(const std::vector<Piece>& pieces);
Json layoutJson(const CellLayout& layout);

} // namespace mangala
