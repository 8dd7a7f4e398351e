#pragma once

#include "check/recording/archive.h"

namespace mangala {

/// What the kept turns may take in all.
struct Room {
  /// The effort of replaying them.
  std::int64_t effort = 0;
  /// The size of their lines in rules.lock.
  std::int64_t bytes = 0;
};

/// Chooses the turns of the archive that have the most worth for the room that they take, and
/// returns them as sorted trees.
std::vector<RecordedTree> selectGames(const Game& game, const Archive& archive, Room room);

} // namespace mangala
