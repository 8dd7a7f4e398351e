#pragma once

#include "game/game.h"

namespace mangala::sowing {

Engine engine();

} // namespace mangala::sowing
