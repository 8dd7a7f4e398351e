#pragma once

#include "game/game.h"

namespace mangala::trax {

Engine engine();

} // namespace mangala::trax
