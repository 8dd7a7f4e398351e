#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// The values are ANSI escape codes (SGR).
enum class Ink { plain = 0, bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

struct Palette {
  bool colour = false;

  std::string paint(Ink ink, std::string_view text) const {
    if (!colour || ink == Ink::plain) {
      return std::string(text);
    }
    return "\x1b[" + std::to_string(static_cast<int>(ink)) + "m" + std::string(text) + "\x1b[0m";
  }
};

} // namespace mangala
