#pragma once

#include "base/json.h"

/// A picture holds each image once, and draws it with `<use>`. The image is a `data:` URL in an
/// `<image>`, where a browser runs and fetches nothing. src/client/api/images.ts is the TypeScript
/// version.
namespace mangala {

/// Draws a scene's shape whose tag is `image`.
std::string imageMarkup(const Json& shape, const Json& look);

/// The `<defs>` with each image that the markup draws. Empty if it draws none.
std::string imageDefinitions(std::string_view markup, const Json& look);

} // namespace mangala
