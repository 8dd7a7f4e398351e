#include "core/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::size_t lineWidth = 100;

/// Whether the value holds at most `room` values, which it uses up. Saves dumping a large value
/// only to find that it is too long.
bool isSmall(const Json& value, int& room) {
  if (--room < 0) {
    return false;
  }
  return !value.is_structured() ||
         std::all_of(value.begin(), value.end(), [&](const Json& v) { return isSmall(v, room); });
}

void write(const Json& value, std::size_t indent, std::string& out) {
  int room = lineWidth / 2;
  if (isSmall(value, room)) {
    const std::string line = compactJson(value);
    if (!value.is_structured() || value.empty() || indent + line.size() <= lineWidth) {
      out += line;
      return;
    }
  }
  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    out += item == value.begin() ? "\n" : ",\n";
    out.append(indent + 2, ' ');
    if (value.is_object()) {
      out += compactJson(item.key()) + ": ";
    }
    write(*item, indent + 2, out);
  }
  out += '\n';
  out.append(indent, ' ');
  out += value.is_array() ? ']' : '}';
}

} // namespace

Json objectWithRoom(std::size_t fields) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(fields);
  return object;
}

std::vector<std::string> keysOf(const Json& object) {
  std::vector<std::string> keys;
  for (const auto& field : object.items()) {
    keys.push_back(field.key());
  }
  return keys;
}

std::string compactJson(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string prettyJson(const Json& value) {
  std::string out;
  write(value, 0, out);
  return out;
}

} // namespace mangala
