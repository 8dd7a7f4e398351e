#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace mangala {

/// Keeps keys in the order written, so that output is stable and reads well.
using Json = nlohmann::ordered_json;

/// An object that can take so many fields. One that outgrows its room copies all that it holds.
Json objectWithRoom(std::size_t fields);

/// Without the search for the key, which the object must not have yet.
void addField(Json& object, std::string_view key, Json value);

std::vector<std::string> keysOf(const Json& object);

/// Copying, comparing and printing a value recurse, so ask this of any text before it is parsed.
bool isNestedDeeperThan(std::string_view json, int deepest);

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string compactJson(const Json& value);
void appendJson(const Json& value, std::string& out);

/// Indented, but whatever fits in 100 columns stays on one line, as a board should.
std::string prettyJson(const Json& value);
/// The same from `compactJson`'s text. `indent` is that of the line that the value starts on.
std::string indentJson(std::string_view compact, std::size_t indent);

} // namespace mangala
