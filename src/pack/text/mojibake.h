#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Returns the first sequence of UTF-8 that was decoded as Windows-1252, such as `Ã¼` for `ü`.
/// Returns an empty view if there is none.
std::u32string_view mojibakeIn(std::u32string_view text, const std::string& language);

} // namespace mangala
