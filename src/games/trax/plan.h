#pragma once

#include "game/plan.h"
#include "games/trax/rules.h"

namespace mangala::trax {

/// Fails only if a part of the plan cannot be read.
Result<PlanMatch> matchPlan(const Rules& rules, const Position& position, const Plan& plan);

} // namespace mangala::trax
