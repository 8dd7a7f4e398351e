#pragma once

#include "core/json.h"
#include "core/words.h"

namespace mangala {

/// A value as a JavaScript literal that stays data even when a bundler inlines it in a page.
inline std::string scriptLiteral(const Json& value) {
  std::string text = replaceAll(prettyJson(value), "<", "\\u003c");
  text = replaceAll(std::move(text), "\u2028", "\\u2028");
  return replaceAll(std::move(text), "\u2029", "\\u2029");
}

} // namespace mangala
