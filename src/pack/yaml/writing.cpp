#include "pack/yaml/writing.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::size_t widestLine = 100;

/// Whether every YAML parser reads the text as that same text, without quotes.
bool needsNoQuotes(const std::string& text) {
  const std::string lower = lowerCase(text);
  return !text.empty() && lower[0] >= 'a' && lower[0] <= 'z' && text.back() != ' ' &&
         lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-+=/. ") ==
             std::string::npos &&
         !isYamlKeyword(text);
}

std::string blockEntries(const Json& map, std::size_t indent) {
  std::string lines;
  for (const auto& [key, value] : map.items()) {
    const std::string start = std::string(indent, ' ') + flowYaml(key) + ":";
    if (value.is_array() && !value.empty() && value[0].is_object() && key != "board") {
      lines += start + "\n";
      std::ranges::for_each(value, [&](const Json& item) { lines += blockItem(item, indent + 2); });
    } else if (value.contains("board") && start.size() + flowYaml(value).size() >= widestLine) {
      lines += start + "\n" + blockEntries(value, indent + 2);
    } else {
      lines += start + " " + flowYaml(value) + "\n";
    }
  }
  return lines;
}

} // namespace

std::string flowYaml(const Json& value) {
  if (value.is_string() && needsNoQuotes(value)) {
    return value;
  }
  if (value.is_primitive() || value.empty()) {
    return compactJson(value);
  }
  Names parts;
  for (const auto& [key, item] : value.items()) {
    parts.push_back((value.is_object() ? flowYaml(key) + ": " : "") + flowYaml(item));
  }
  return value.is_object() ? "{ " + join(parts) + " }" : "[" + join(parts) + "]";
}

std::string blockItem(const Json& map, std::size_t indent) {
  const std::string line = std::string(indent, ' ') + "- " + flowYaml(map) + "\n";
  return line.size() <= widestLine + 1 && !map.contains("id")
             ? line
             : blockEntries(map, indent + 2).replace(indent, 1, "-");
}

} // namespace mangala
