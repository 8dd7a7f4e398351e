#pragma once

#include "base/strings.h"

namespace mangala {

/// Escapes text for an XML or HTML element or attribute. Characters that XML forbids become spaces.
inline std::string escapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char c :
       replaceAll(replaceAll(std::string(text), "\xEF\xBF\xBE", " "), "\xEF\xBF\xBF", " ")) {
    if (std::string_view("&<>\"'\n").find(c) != std::string_view::npos) {
      escaped += "&#" + std::to_string(c) + ";";
    } else {
      escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return escaped;
}

} // namespace mangala
