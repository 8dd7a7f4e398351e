#pragma once

#include "check/mining/move_table.h"

namespace mangala {

/// A first draft measures all that it can. This leaves out the measured facts that would give only
/// coincidences in this game.
std::vector<Field> factsWorthMining(const MoveTable& table);

} // namespace mangala
