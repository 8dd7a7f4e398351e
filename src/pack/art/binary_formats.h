#pragma once

#include "base/result.h"

#include <cstdint>
#include <optional>

/// Recognises bitmaps and fonts by their content, and checks that each is whole. No pixel or glyph
/// is decoded, since only a browser or an app ever draws them.
namespace mangala {

struct Bitmap {
  std::string_view mediaType;
  /// In pixels, as the image is shown.
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

/// Returns nothing if the bytes do not begin as a PNG, JPEG or WebP does.
std::optional<Result<Bitmap>> inspectBitmap(std::string_view bytes);

/// The media type. Returns nothing if the bytes do not begin as a WOFF2, WOFF, TTF or OTF does.
std::optional<Result<std::string_view>> inspectFont(std::string_view bytes);

} // namespace mangala
