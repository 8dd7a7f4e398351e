#pragma once

#include "engine/scene/scene.h"

/// Where the seats, the zones and each piece of a hand lie on a table.
namespace mangala {

/// The pieces in one zone, from the left or from the bottom.
struct Holding {
  std::vector<Piece> pieces{};
  /// How many of the last `pieces` a previewed move would add.
  std::size_t tried = 0;

  int total() const;
  /// Several pieces that are all alike, such as the backs of a hand. They are tapped as one.
  bool isBunch() const;
};

struct TablePart {
  enum class Kind { board, plate, zone, piece };

  Kind kind = Kind::zone;
  /// A plate's player, or the index of the zone among the layout's zones.
  int index = 0;
  /// The centre and the size.
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  /// The scale of a zone's pieces.
  double scale = 1;
  /// For a piece: its index in the zone, and how much of it the later pieces leave in sight.
  int piece = 0;
  double shownWidth = 0;
  double shownHeight = 0;
  /// The piece lies in a line of a chain that runs back.
  bool isReversed = false;
};

struct TableBlock {
  double width = 0;
  double height = 0;
  std::vector<TablePart> parts{};
};

/// How far a marked piece rises out of a hand, at a scale of 1.
inline constexpr int handLift = 18;

/// Lays out the whole table, with the viewer's seat at the bottom and the others clockwise from
/// there. `holdings` has an item for each zone. `board` is empty if the layout has only zones.
TableBlock seatTable(const Game& game, const Json& look, const std::vector<Holding>& holdings,
                     const Scene& board, Player viewer);

} // namespace mangala
