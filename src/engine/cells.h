#pragma once

#include "engine/outcome.h"

#include <array>
#include <map>
#include <set>

/// Where a board's cells are, and what stands on them.
namespace mangala {

struct FixedCell {
  /// The look draws each kind in its own way.
  Interned kind;
  int column = 0;
  int row = 0;
  /// The number of rows that the cell spans.
  int rows = 1;
  Player owner = nobody;
  /// The number by which players know the cell.
  std::optional<int> number{};
  /// Where the cell is drawn, in columns and rows, if that is not at `column` and `row`.
  std::optional<std::array<double, 2>> at{};
};

enum class ZoneType { none, hand, pile, row };

/// A place off the board that holds any number of pieces, such as one player's hand.
struct Zone {
  /// The name is also the zone's kind among the look's `cells`.
  Interned name;
  ZoneType type = ZoneType::pile;
  Player owner = nobody;
  /// A player's zone lies in the middle of the table, and not at their seat.
  bool isCentral = false;
  /// Every second line of a row runs back, so that its pieces form one unbroken chain.
  bool isChain = false;
};

/// The name of a column or a row, for a layout whose cells have an `at`.
struct EdgeName {
  std::string name;
  std::array<double, 2> at;
};

struct CellLayout {
  /// In the order of their board indices.
  std::vector<FixedCell> cells{};
  /// For each player, the cell whose pieces are their points, if the game has such cells.
  std::vector<int> scoreCells{};
  /// A move is the index of a cell, and players know the move by that cell's number.
  bool movesAreCells = false;
  /// The board has no cells, and is shown as text.
  bool isText = false;
  /// Labels for the edges of the board, if any. A cell's name is its column's label followed by its
  /// row's.
  std::vector<std::string> columnNames{};
  std::vector<std::string> rowNames{};
  /// What a numeric move is the index of, such as "token", if it is not a cell. Players count these
  /// from 1.
  Interned indexNoun{};
  /// The zones' indices follow those of the cells.
  std::vector<Zone> zones{};
  std::vector<EdgeName> edges{};
  /// The cells are hexagons. A cell touches the cell to its right, and the cells in the next row
  /// that have its own column or the column before.
  bool isHex = false;
  /// The cells whose pieces the look lines up, so that a `count` there is not a heap to be sown.
  std::set<int> stacks{};

  /// An open grid has no fixed cells, and grows as pieces are placed.
  bool isOpenGrid() const { return cells.empty() && zones.empty() && !isText; }
  /// The number of cells and zones.
  int size() const { return static_cast<int>(cells.size() + zones.size()); }
  /// Null if the index is a cell's.
  const Zone* zoneAt(int index) const {
    return index >= std::ssize(cells) && index < size() ? &zones[index - cells.size()] : nullptr;
  }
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
  /// Set for a heap, which is drawn with its count even if the count is 0.
  std::optional<int> count{};
  /// A number that is written on the piece, such as a token's number or a gauge's reading.
  std::optional<int> numeral{};
  /// The player who owns the piece. A player's first piece is their symbol in the legend and at
  /// their seat.
  Player ofPlayer = nobody;
  bool isDimmed = false;
  /// Text that is written beside the numeral, such as a tile's letter or a card's rank.
  std::string letter{};
  /// The type of the zone that `cell` is the index of.
  ZoneType heldIn = ZoneType::none;

  bool isInZone() const { return heldIn != ZoneType::none; }
};

/// What tells a piece from the others in its zone: its kind, letter and numeral, as in `tile-Q-10`.
std::string pieceName(const Piece& piece);
/// The zone's name, with its owner if it has one, as in "hand of player 2".
std::string zoneName(const Zone& zone);
/// The indices of the cells on which pieces lie on top of each other. Pieces that all have a
/// numeral share a cell side by side instead.
std::set<int> piledCells(const std::vector<Piece>& pieces);
/// The pieces that are not in a zone.
std::vector<Piece> piecesOnBoard(std::vector<Piece> pieces);

/// The column left of the pieces is `@`. Then come `A` to `Z`, `AA` and so on.
std::string columnName(int x);
/// Column and row, as in `B2`. Row 0 is above the pieces.
std::string pointName(GridPoint point);
/// The board index of a fixed cell, or the name of a point.
std::string idOf(const CellId& cell);
Json cellJson(const CellId& cell);

/// Formats any JSON board as short lines: one for each nested list, and one for each key.
std::vector<std::string> boardLines(const Json& board);

/// The indices of the cells that are one row high, row by row from the top left.
std::vector<std::vector<int>> rowsOf(const CellLayout& layout);

/// The letters with which a plain grid in the terminal draws each kind of piece. Kinds with the
/// same initials get more letters, as `wKi` and `wKn`.
std::map<std::string_view, std::string> pieceLabels(const std::vector<Piece>& pieces);

Json piecesJson(const std::vector<Piece>& pieces);
Json layoutJson(const CellLayout& layout);

} // namespace mangala
