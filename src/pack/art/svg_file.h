#pragma once

#include "base/result.h"
#include "base/strings.h"

namespace mangala {

struct SvgFile {
  /// In UTF-8, with no entities, scripts, outside links or editor's data.
  std::string markup;
  /// The normalised size, which has the drawing's proportions.
  int width = 0;
  int height = 0;
  /// The outside addresses that the file linked to.
  Names outsideLinks{};
};

/// A style sheet lays an image out by its size as written. A shape needs only the proportions.
enum class SvgSizing { asWritten, normalised };

/// Keeps only what draws the picture. A browser already runs and fetches nothing in an image, but
/// React Native has to draw an SVG's elements itself.
Result<SvgFile> readSvgFile(std::string_view bytes, SvgSizing sizing);

} // namespace mangala
