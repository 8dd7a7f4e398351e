#pragma once

#include "check/laws/past.h"

namespace mangala {

/// How much the recorded games gain from holding one turn with some feature.
enum class Worth : int {
  /// Only fills the room that is left.
  faint = 1,
  low = 4,
  medium = 32,
  /// The turn is in rules.lock already, so keeping it keeps the diff small.
  recorded = 256,
  high = 1024,
  /// Is kept however long the game that leads to it.
  vital = 1 << 20,
};

/// Something about a turn that few other turns may share, such as "player 2 castles".
struct Feature {
  std::uint64_t hash = 0;
  Worth worth = Worth::faint;
};

/// A position that the search for games has reached, and the move that reached it. It stays in
/// memory only while the archive, a walk or a later turn refers to it.
struct FoundTurn {
  std::shared_ptr<FoundTurn> parent;
  RecordedTurn record;
  Position position;
  Values facts;
  Past past;
  /// Counts the turns in the order in which they were found.
  int serial = 0;
  /// The moves to play on with. They are only a sample where the record has a digest.
  std::vector<Move> moves{};
  std::size_t moveCount = 0;
  /// About how many ordinary turns take as long to play as this turn.
  int effort = 1;
  /// A hash of the pieces and the mover.
  std::uint64_t appearance = 0;
  /// The `clutterOf` the position.
  int clutter = 0;
  /// The number of moves since the number of pieces last changed.
  int quietMoves = 0;
  /// The ids that the archive gave to the turn's features, and the total worth of the new ones.
  std::vector<int> features{};
  std::int64_t novelty = 0;
  /// The habit of the last walk that came here. `MovePicker` explains habits.
  std::uint64_t habit = 0;
  std::vector<std::weak_ptr<FoundTurn>> children{};

  const Sight& sight() const { return record.after; }

  /// The last turn before this one at which the same player was to move, or null.
  const FoundTurn* sameMoverBefore() const {
    const FoundTurn* earlier = parent.get();
    while (earlier != nullptr && !earlier->sight().hasSameTurn(sight())) {
      earlier = earlier->parent.get();
    }
    return earlier;
  }
};

using FoundPtr = std::shared_ptr<FoundTurn>;

} // namespace mangala
