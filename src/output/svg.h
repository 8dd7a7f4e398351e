#pragma once

#include "engine/scene/scene.h"
#include "pack/text/translator.h"

#include <span>

namespace mangala {

/// Scenes one above another, with a legend, in the plain SVG that React Native and GitHub both
/// draw: no CSS, markers or filters. The title and description are for those who cannot see it.
std::string svgDocument(std::span<const Scene> scenes, const Json& look, const Translator& t,
                        std::string_view title, std::string_view description);

} // namespace mangala
