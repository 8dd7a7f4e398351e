#pragma once

#include "report/report.h"
#include "tutorial/tutorial.h"

namespace mangala {

struct CheckedPack {
  Tutorial tutorial;
  PackReport report;
};

/// Loads, replays and checks. `shownBy` has the targets whose screens will be shown, or `play`.
CheckedPack checkPack(const PackFiles& files, const Names& shownBy = {});

} // namespace mangala
