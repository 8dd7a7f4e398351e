#pragma once

#include "base/json.h"
#include "base/result.h"

namespace mangala {

/// Appends maps to a list in a YAML file, and keeps the file's comments, layout, encoding and line
/// endings. `list` is a JSON pointer such as `/rules/2/laws`, and its last key is added if the map
/// lacks it. Fails, rather than change anything else that the file says.
Result<std::string> withMapsAdded(std::string_view bytes, const std::string& list,
                                  const Json& maps);

} // namespace mangala
