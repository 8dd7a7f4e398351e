#include "base/json.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::size_t lineWidth = 100;

/// Returns the end of the value that starts at `at` in compact JSON. Inside an array or an object,
/// the scan stops after about `most` bytes.
std::size_t endOfValue(std::string_view json, std::size_t at, std::size_t most) {
  const std::size_t start = at;
  for (int depth = 0; at < json.size() && (depth == 0 || at - start <= most); ++at) {
    const char c = json[at];
    if (c == '"') {
      for (++at; json[at] != '"'; ++at) {
        at += json[at] == '\\' ? 1 : 0;
      }
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (depth == 0 && (c == ',' || c == ':' || c == ']' || c == '}')) {
      break;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return at;
}

/// Appends the value that starts at `at` to `out`, indented. Returns the value's end in `json`.
std::size_t indentValue(std::string_view json, std::size_t at, std::size_t indent,
                        std::string& out) {
  const std::size_t end = endOfValue(json, at, lineWidth);
  if ((json[at] != '[' && json[at] != '{') || end - at == 2 || indent + end - at <= lineWidth) {
    out += json.substr(at, end - at);
    return end;
  }
  do {
    ((out += json[at]) += '\n').append(indent + 2, ' ');
    at = indentValue(json, at + 1, indent + 2, out);
    if (json[at] == ':') {
      at = indentValue(json, at + 1, indent + 2, out += ": ");
    }
  } while (json[at] == ',');
  (out += '\n').append(indent, ' ') += json[at];
  return at + 1;
}

void appendText(const std::string& text, std::string& out) {
  if (std::ranges::all_of(text,
                          [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    ((out += '"') += text) += '"';
  } else {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

} // namespace

Json objectWithCapacity(std::size_t fields) {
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

bool isNestedDeeperThan(std::string_view json, int deepest) {
  // Most texts have too few brackets, and those are far quicker to count than to match.
  int brackets = 0;
  for (const char opening : {'[', '{'}) {
    for (auto at = json.find(opening); at != std::string_view::npos && brackets <= deepest;
         at = json.find(opening, at + 1)) {
      ++brackets;
    }
  }
  if (brackets <= deepest) {
    return false;
  }
  int depth = 0;
  bool isInText = false;
  for (std::size_t i = 0; i < json.size() && depth <= deepest; ++i) {
    const char c = json[i];
    i += isInText && c == '\\' ? 1 : 0;
    isInText = isInText != (c == '"');
    depth += isInText ? 0 : (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
  }
  return depth > deepest;
}

void addField(Json& object, std::string_view key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

// Writes the same bytes as nlohmann's `dump`, several times faster. Unusual values go to `dump`.
void appendJson(const Json& value, std::string& out) {
  if (value.is_structured() && !value.empty()) {
    char before = value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
      out += std::exchange(before, ',');
      if (value.is_object()) {
        appendText(item.key(), out);
        out += ':';
      }
      appendJson(*item, out);
    }
    out += value.is_array() ? ']' : '}';
  } else if (value.is_string()) {
    appendText(value.get_ref<const std::string&>(), out);
  } else if (value.is_boolean()) {
    out += value.get<bool>() ? "true" : "false";
  } else if (value.type() == Json::value_t::number_integer) {
    const fmt::format_int digits(value.get<std::int64_t>());
    out.append(digits.data(), digits.size());
  } else {
    out += value.dump();
  }
}

std::string compactJson(const Json& value) {
  std::string out;
  appendJson(value, out);
  return out;
}

std::string indentJson(std::string_view compact, std::size_t indent) {
  std::string out;
  indentValue(compact, 0, indent, out);
  return out;
}

std::string prettyJson(const Json& value) {
  return indentJson(compactJson(value), 0);
}

} // namespace mangala
