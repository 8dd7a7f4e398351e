#pragma once

#include "game/picture.h"

namespace mangala {

/// A whole SVG file. The title and description are for those who cannot see it.
std::string svgDocument(const Picture& picture, std::string_view title,
                        std::string_view description);

} // namespace mangala
