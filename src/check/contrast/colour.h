#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace mangala {

struct Colour {
  /// Red, green and blue in sRGB, from 0 to 1.
  std::array<double, 3> channels{};
  double alpha = 1;

  /// What is seen where this colour is painted over an opaque one.
  Colour over(const Colour& ground) const;
};

/// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, as `LookReader` has validated it. Returns
/// nothing for a word such as `none`.
std::optional<Colour> parseColour(std::string_view text);

/// WCAG 2's contrast ratio, from 1 to 21. The ground must be opaque.
double contrastRatio(const Colour& text, const Colour& ground);

} // namespace mangala
