#pragma once

#include "report/report.h"
#include "tutorial/tutorial.h"

namespace mangala {

struct CheckedPack {
  Tutorial tutorial;
  PackReport report;
};

/// Loads, replays and checks.
CheckedPack checkPack(const PackFiles& files);

} // namespace mangala
