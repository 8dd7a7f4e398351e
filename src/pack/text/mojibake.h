#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// The first characters that are UTF-8 which was read as Windows-1252, such as `Ã¼` for `ü`. It is
/// empty if there are none.
std::u32string_view mojibakeIn(std::u32string_view text, const std::string& language);

} // namespace mangala
