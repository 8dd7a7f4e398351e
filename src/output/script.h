#pragma once

#include "base/json.h"
#include "base/notice.h"
#include "base/strings.h"

#include <fmt/format.h>

namespace mangala {

/// JSON as a JavaScript literal that stays data even when a bundler inlines it in a page.
inline std::string escapeScript(std::string json) {
  json = replaceAll(std::move(json), "<", "\\u003c");
  json = replaceAll(std::move(json), "\u2028", "\\u2028");
  return replaceAll(std::move(json), "\u2029", "\\u2029");
}

inline std::string scriptLiteral(const Json& value) {
  return escapeScript(prettyJson(value));
}

/// A script, since a page that is opened from a file may not fetch JSON.
inline std::string dataScript(std::string_view variable, const Json& value) {
  return fmt::format("// {}\n{} = {};\n", generatedNotice, variable,
                     escapeScript(compactJson(value)));
}

} // namespace mangala
