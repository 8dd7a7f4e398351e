#pragma once

#include "base/strings.h"

namespace mangala {

/// Rows of cells in left-aligned columns, indented by two spaces.
std::string table(const std::vector<Names>& rows);

} // namespace mangala
