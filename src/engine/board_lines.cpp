#include "base/strings.h"
#include "base/unicode.h"
#include "engine/cells.h"

#include <algorithm>
#include <nlohmann/json.hpp>

// src/client/external/board_text.ts must give the same lines.
namespace mangala {
namespace {

std::string wordOf(const Json& value) {
  if (value.is_null() || value == "") {
    return "·";
  }
  return value.is_string() ? value.get<std::string>() : compactJson(value);
}

Names rawLines(const Json& value) {
  Names lines;
  if (value.is_object()) {
    Names keys = keysOf(value);
    std::ranges::sort(keys);
    for (const auto& key : keys) {
      const Names inner = rawLines(value[key]);
      lines.push_back(key + ":" + (inner.size() == 1 ? " " + inner.front() : ""));
      for (std::size_t i = 0; inner.size() > 1 && i < inner.size(); ++i) {
        lines.push_back("  " + inner[i]);
      }
    }
    return lines;
  }
  if (!value.is_array()) {
    const std::string word = wordOf(value);
    return namesOf(split(word, "\r\n"), std::identity());
  }
  const bool hasRows = std::ranges::any_of(value, [](const Json& item) {
    return item.is_structured() ||
           (item.is_string() && characterCount(item.get_ref<const std::string&>()) > 2);
  });
  for (const Json& item : value) {
    lines.push_back(join(rawLines(item), item.is_object() ? ", " : " "));
  }
  return hasRows ? lines : Names{join(lines, " ")};
}

} // namespace

Names boardLines(const Json& board) {
  constexpr std::size_t widest = 48;
  constexpr std::size_t mostLines = 40;
  Names lines;
  for (const auto& line : rawLines(board)) {
    std::u32string characters = codePoints(line);
    std::ranges::replace_if(
        characters, [](char32_t c) { return c < U' ' || (c >= 0x7F && c < 0xA0); }, U' ');
    for (std::size_t at = 0; at < characters.size() && lines.size() <= mostLines; at += widest) {
      lines.push_back(lines.size() < mostLines ? toUtf8(characters.substr(at, widest)) : "…");
    }
  }
  return lines;
}

} // namespace mangala
