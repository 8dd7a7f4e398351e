#pragma once

#include "engine/scene/scene.h"
#include "pack/text/translator.h"

#include <span>

namespace mangala {

/// The pictures on a page share their images, which the page holds.
enum class ImageStorage { inPicture, onPage };

/// Draws the scenes one above another, with a legend. Uses no CSS, markers or filters, so that
/// React Native and GitHub can both show it. The title and description are for screen readers.
std::string svgDocument(std::span<const Scene> scenes, const Json& look, const Translator& t,
                        std::string_view title, std::string_view description,
                        ImageStorage storage = ImageStorage::inPicture);

} // namespace mangala
