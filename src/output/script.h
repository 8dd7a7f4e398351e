#pragma once

#include "base/json.h"
#include "base/notice.h"
#include "base/strings.h"

#include <fmt/format.h>

namespace mangala {

/// Escapes JSON as a JavaScript literal that is safe even if a bundler inlines it in an HTML page.
inline std::string escapeScript(std::string json) {
  json = replaceAll(std::move(json), "<", "\\u003c");
  json = replaceAll(std::move(json), "\u2028", "\\u2028");
  return replaceAll(std::move(json), "\u2029", "\\u2029");
}

inline std::string scriptLiteral(const Json& value) {
  return escapeScript(prettyJson(value));
}

/// Returns a script that assigns the value. A page opened from a file is not allowed to fetch JSON.
inline std::string dataScript(std::string_view variable, const Json& value) {
  return fmt::format("// {}\n{} = {};\n", generatedNotice, variable,
                     escapeScript(compactJson(value)));
}

} // namespace mangala
