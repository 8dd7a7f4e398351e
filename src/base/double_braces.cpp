#include "base/double_braces.h"

#include "base/strings.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

std::optional<Failure> doubleBracesAt(std::string_view text) {
  const auto end = text.find_first_of("{}\n", 2);
  if (!text.starts_with("{{") || end == std::string_view::npos ||
      !text.substr(end).starts_with("}}")) {
    return std::nullopt;
  }
  const auto inside = text.substr(2, end - 2);
  const auto comma = std::min(inside.find(','), inside.size());
  // Drop i18next's `-` (as in `{{- name}}`) and dots (as in `{{user.name}}`), which ICU lacks.
  std::string name;
  for (const auto word : split(inside.substr(0, comma), " -.")) {
    name += name.empty() ? std::string(word) : capitalised(word);
  }
  const bool isNumber =
      trim(inside.substr(std::min(comma + 1, inside.size()))).starts_with("number");
  const std::string written(text.substr(0, end + 2));
  return Failure{
      .message = quote(written) + " has i18next's double braces, and texts are ICU messages",
      .help =
          fmt::format("write `{{{}{}}}`", name.empty() ? "name" : name, isNumber ? ", number" : ""),
      .word = written};
}

} // namespace mangala
