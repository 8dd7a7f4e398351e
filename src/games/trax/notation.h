#pragma once

#include "base/strings.h"
#include "engine/cells.h"
#include "games/trax/rules.h"

namespace mangala::trax {

std::string cellName(Cell cell);
std::string moveName(Placement placement);

/// Parses a column, a row and a shape, in either letter case.
Result<Placement> parsePlacement(std::string_view text);

} // namespace mangala::trax
