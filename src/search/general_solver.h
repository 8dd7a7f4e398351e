#pragma once

#include "game/game.h"

namespace mangala {

/// The game's own solver, or else a plain search through the interface, ever deeper.
std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings);

} // namespace mangala
