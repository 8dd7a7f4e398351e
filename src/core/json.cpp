#include "core/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::size_t lineWidth = 100;

/// The least that the value takes on one line, counted only until it is too long. Saves dumping it.
std::size_t leastWidth(const Json& value) {
  if (!value.is_structured()) {
    return value.is_string() ? value.get_ref<const std::string&>().size() + 2 : 1;
  }
  std::size_t width = 1;
  for (auto item = value.begin(); item != value.end() && width <= lineWidth; ++item) {
    width += (value.is_object() ? item.key().size() + 3 : 0) + leastWidth(*item) + 1;
  }
  return width;
}

void writeKey(const std::string& key, std::string& out) {
  const bool isWord =
      std::ranges::all_of(key, [](char c) { return c >= 'A' && c <= 'z' && c != '\\'; });
  out.append(isWord ? '"' + key + '"' : compactJson(key)).append(": ");
}

void write(const Json& value, std::size_t indent, std::string& out) {
  const bool isAtom = !value.is_structured() || value.empty();
  if (isAtom || indent + leastWidth(value) <= lineWidth) {
    if (const std::string line = compactJson(value); isAtom || indent + line.size() <= lineWidth) {
      out += line;
      return;
    }
  }
  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    out += item == value.begin() ? "\n" : ",\n";
    out.append(indent + 2, ' ');
    if (value.is_object()) {
      writeKey(item.key(), out);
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
  // The library sets up a serializer for each call, which costs more than these do.
  if (value.is_boolean()) {
    return value.get<bool>() ? "true" : "false";
  }
  if (value.type() == Json::value_t::number_integer) {
    return std::to_string(value.get<std::int64_t>());
  }
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string prettyJson(const Json& value, std::size_t indent) {
  std::string out;
  write(value, indent, out);
  return out;
}

} // namespace mangala
