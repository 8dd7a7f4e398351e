#pragma once

#include "check/mining/mined_law.h"
#include "check/mining/sampling.h"

namespace mangala {

/// The laws that hold for every move of the evidence, best first. Each says something that neither
/// the course's laws nor the other mined laws imply.
std::vector<MinedLaw> mineLaws(const Evidence& evidence, const Clauses& clauses,
                               const Course& course, const Workers& workers);

} // namespace mangala
