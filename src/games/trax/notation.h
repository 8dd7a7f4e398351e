#pragma once

#include "core/words.h"
#include "games/trax/rules.h"

namespace mangala::trax {

/// `@` is left of the layout, then come `A` to `Z`, `AA` and so on.
std::string columnName(int x);
/// Row 0 is above the layout.
std::string cellName(Cell cell);
std::string moveName(Placement placement);

/// Column, row and shape, in either case.
Result<Placement> parsePlacement(std::string_view text);

} // namespace mangala::trax
