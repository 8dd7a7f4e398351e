#pragma once

#include "games/opponent.h"
#include "games/trax/layout.h"

/// David Smith's Trax. White starts. A tile must touch another and match it in colour. An empty
/// cell that two tracks of one colour enter gets the tile that joins them, and a move that would
/// lead three into one, a cave, is illegal. A loop wins, and so does a line across eight rows or
/// columns. If both colours complete one, the mover wins.
namespace mangala::trax {

inline constexpr Player white = 1;
inline constexpr Player black = 2;
inline constexpr int lineLength = 8;

struct Rules {
  bool linesWin = true;
  /// The layout stays within `lineLength` rows and columns, and having no move is a draw.
  bool isBounded = false;
};

/// `slash` joins the top with the left, and `backslash` the top with the right.
enum class Shape : char { straight = '+', slash = '/', backslash = '\\' };
inline constexpr std::array shapes{Shape::straight, Shape::slash, Shape::backslash};

/// The two edges that the colour joins.
unsigned trackOf(Tile tile, Player colour);
Shape shapeOf(Tile tile);

/// What a player chooses. The colours follow from the neighbours.
struct Placement {
  Cell cell;
  Shape shape = Shape::straight;
};

enum class Fault { none, notAnOpening, taken, apart, tooLarge, mismatch, cave };

/// The result of a placement, in the coordinates of the layout before the move.
struct Drop {
  /// The tile played, then those that it forces.
  std::vector<Placed> tiles{};
  Fault fault = Fault::none;
  Cell cave{};
};

Drop drop(const Rules& rules, const Layout& layout, Placement placement);

/// Every shape on every empty cell that touches a tile, row by row. Not all are legal.
std::vector<Placement> candidates(const Layout& layout);

/// A loop or a line.
struct Path {
  Player colour = nobody;
  bool isLoop = false;
  /// In order along the track.
  std::vector<Cell> cells{};
};

/// The loops and lines that a legal drop completes, of either colour.
std::vector<Path> completedPaths(const Rules& rules, const Layout& layout, const Drop& dropped);

/// A legal move, in the coordinates of the layout after the move.
struct Turn {
  Layout layout;
  std::vector<Placed> tiles;
  std::vector<Path> paths;
  /// Absent while play goes on.
  std::optional<Player> winner;

  /// The cells of all the winner's lines, or of all their loops if there is no line. Picking just
  /// one path would make `normalized` depend on the layout's orientation.
  std::vector<Cell> winningCells() const;
};

Turn takeTurn(const Rules& rules, const Layout& layout, Player mover, Drop dropped);

} // namespace mangala::trax
