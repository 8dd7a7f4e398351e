#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace mangala {

/// Keeps keys in the order written, so that output is stable and reads well.
using Json = nlohmann::ordered_json;

/// An object that can take so many fields. One that outgrows its room copies all that it holds.
Json objectWithRoom(std::size_t fields);

std::vector<std::string> keysOf(const Json& object);

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string compactJson(const Json& value);

/// Indented, but whatever fits in 100 columns stays on one line, as a board should. `indent` is
/// that of the line that the value starts on.
std::string prettyJson(const Json& value, std::size_t indent = 0);

} // namespace mangala
