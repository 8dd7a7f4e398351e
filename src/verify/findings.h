#pragma once

#include "verify/comparison.h"

namespace mangala {

/// How many moves differ, what explains them, and the smallest one drawn both ways.
std::string describeDifference(const Setup& setup, const std::vector<Exchange>& exchanges,
                               const Comparison& comparison, const Exchange& smallest,
                               Palette palette);

/// Which fields were compared, and which were not.
std::string describeCoverage(const Comparison& comparison);

} // namespace mangala
