#pragma once

#include "core/json.h"
#include "games/trax/rules.h"

namespace mangala::trax {

/// The fields of a move's record that are not facts.
Json detailsOf(const Turn& turn, Player mover);

} // namespace mangala::trax
