#pragma once

#include "engine/game.h"

namespace mangala {

/// A solver for an external game whose `model` has a fast solver. The model's solver only orders
/// the moves. Each proof is played out on the external engine, so the proof holds even where the
/// two games differ. It assumes that points never leave a score cell.
std::unique_ptr<Solver> guidedSolver(const Game& game, const SolverSettings& settings);

} // namespace mangala
