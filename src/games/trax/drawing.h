#pragma once

#include "game/engine.h"
#include "games/trax/marked_layout.h"

namespace mangala::trax {

/// For a terminal: white tracks are single lines and black ones double, under the columns' names.
std::string drawLayout(const MarkedLayout& shown, DrawingStyle style);

} // namespace mangala::trax
