#pragma once

#include "engine/game.h"

namespace mangala {

/// For a game whose moves are dear, and whose `search.model` has a quick solver. That solver only
/// says what to try first: each proof is played out in the game itself, and holds even where the
/// two differ. It takes for granted that points in a score cell stay there.
std::unique_ptr<Solver> guidedSolver(const Game& game, const SolverSettings& settings);

} // namespace mangala
