#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// A `data:` URL that holds the bytes in base64.
std::string dataUrl(std::string_view mediaType, std::string_view bytes);

} // namespace mangala
