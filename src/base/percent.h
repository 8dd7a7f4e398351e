#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Writes `%`, control characters and each character of `special` as `%` and two hex digits.
std::string percentEncoded(std::string_view text, std::string_view special);

/// Undoes `percentEncoded`. A `%` without two hex digits stays as it is, and bytes that are not
/// UTF-8 become U+FFFD.
std::string percentDecoded(std::string_view text);

} // namespace mangala
