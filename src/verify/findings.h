#pragma once

#include "verify/comparison.h"

namespace mangala {

/// How many moves differ and, for each cause, what explains it and a small case drawn both ways.
std::string describeDifferences(const Setup& setup, const std::vector<Exchange>& exchanges,
                                const Comparison& comparison, const Ask& ask, Palette palette);

/// Which fields were compared, and which were not.
std::string describeCoverage(const Comparison& comparison);

} // namespace mangala
