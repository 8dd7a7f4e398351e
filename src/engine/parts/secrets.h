#pragma once

#include "engine/outcome.h"

namespace mangala {

/// For a game in which a player cannot see the whole position, such as another player's hand.
struct Secrets {
  /// The position with everything removed that the viewer may not see. The viewer `nobody` is an
  /// onlooker. A view keeps the mover, and every legal move can be played on the mover's view.
  std::function<Position(const Position&, Player viewer)> view;
};

} // namespace mangala
