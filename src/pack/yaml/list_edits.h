#pragma once

#include "base/result.h"
#include "base/strings.h"

namespace mangala {

/// Appends items to the YAML list in a file, and keeps its comments, style, encoding and line
/// endings. An empty file counts as an empty list. Each item must be a one-line map in braces,
/// optionally followed by a comment.
Result<std::string> withItemsAdded(std::string_view bytes, const Names& items);

} // namespace mangala
