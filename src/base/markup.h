#pragma once

#include "base/strings.h"

namespace mangala {

/// Text for XML or HTML, in an element or an attribute. What XML cannot hold becomes a space.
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
