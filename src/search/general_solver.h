#pragma once

#include "game/game.h"

namespace mangala {

/// The player's points less the best of the others'.
int leadOf(const Game& game, const Position& position, Player player);

/// The game's own solver, or else a plain search through the interface, which suits small games.
std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings);

} // namespace mangala
