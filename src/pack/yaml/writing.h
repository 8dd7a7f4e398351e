#pragma once

#include "base/json.h"
#include "base/strings.h"

namespace mangala {

/// Whether some YAML parser reads the unquoted word as null or as a flag.
inline bool isYamlKeyword(std::string_view word) {
  return isOneOf(lowerCase(word), "null true false yes no on off y n");
}

/// The value on one line, as a person would type it: `{ board: start, move: 3 }`. `jsonOf` reads
/// the same value back.
std::string flowYaml(const Json& value);

/// The map as an item of a block list, with each line indented by `indent`. A list or a map that
/// fits on a line stays on that line, and a list of maps gets a line for each.
std::string blockItem(const Json& map, std::size_t indent);

} // namespace mangala
