#pragma once

#include "base/result.h"
#include "base/strings.h"

namespace mangala {

/// The bytes of a YAML list with more items at its end, and all else as it was: comments, style,
/// encoding and line ends. A file with no content is an empty list. Each item is a map in braces on
/// one line, perhaps with a comment after it.
Result<std::string> withItemsAdded(std::string_view bytes, const Names& items);

} // namespace mangala
