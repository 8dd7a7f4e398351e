#pragma once

#include "engine/solver.h"
#include "games/sowing/rules.h"

#include <memory>

namespace mangala::sowing {

std::unique_ptr<Solver> makeSolver(const Rules& rules, const SolverSettings& settings);

} // namespace mangala::sowing
