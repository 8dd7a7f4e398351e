#pragma once

#include "game/game.h"

namespace mangala::tictactoe {

Engine engine();

} // namespace mangala::tictactoe
