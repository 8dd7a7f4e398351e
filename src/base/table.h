#pragma once

#include "base/strings.h"

namespace mangala {

/// Formats rows of cells as left-aligned columns, indented by two spaces.
std::string table(const std::vector<Names>& rows);

} // namespace mangala
