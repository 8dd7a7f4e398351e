#include "check/contrast/colour.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace mangala {
namespace {

double luminanceOf(const Colour& colour) {
  const auto linear = [&](std::size_t i) {
    const double channel = colour.channels.at(i);
    return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

} // namespace

Colour Colour::over(const Colour& ground) const {
  Colour seen;
  std::ranges::transform(channels, ground.channels, seen.channels.begin(),
                         [&](double top, double under) { return std::lerp(under, top, alpha); });
  return seen;
}

std::optional<Colour> parseColour(std::string_view text) {
  if (!text.starts_with('#')) {
    return std::nullopt;
  }
  const std::size_t digits = text.size() > 5 ? 2 : 1;
  const auto channel = [&](std::size_t i) {
    const std::string hex(text.substr(1 + i * digits, digits));
    return hex.empty() ? 1 : std::stoi(hex, nullptr, 16) / (digits == 2 ? 255.0 : 15.0);
  };
  return Colour{{channel(0), channel(1), channel(2)}, channel(3)};
}

double contrastRatio(const Colour& text, const Colour& ground) {
  const double ratio = (luminanceOf(text.over(ground)) + 0.05) / (luminanceOf(ground) + 0.05);
  return std::max(ratio, 1 / ratio);
}

} // namespace mangala
