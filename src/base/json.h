#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace mangala {

/// Keeps keys in the order written, so that output is stable and reads well.
using Json = nlohmann::ordered_json;

/// Returns an empty object with capacity for `fields` fields. Growing an object copies its values.
Json objectWithCapacity(std::size_t fields);

/// Appends a field without searching for its key. The object must not have the key yet.
void addField(Json& object, std::string_view key, Json value);

std::vector<std::string> keysOf(const Json& object);

/// Call this before parsing untrusted JSON. Copying, comparing and printing a value are recursive,
/// so deep nesting would overflow the stack.
bool isNestedDeeperThan(std::string_view json, int deepest);

/// Serialises the value on one line. Bytes that are not UTF-8 become U+FFFD.
std::string compactJson(const Json& value);
void appendJson(const Json& value, std::string& out);

/// Serialises with indentation, but keeps a value on one line if it fits in 100 columns.
std::string prettyJson(const Json& value);
/// Like `prettyJson`, for the output of `compactJson`. `indent` is the first line's indentation.
std::string indentJson(std::string_view compact, std::size_t indent);

} // namespace mangala
