#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string codePoints(std::string_view text);
std::string toUtf8(std::u32string_view characters);

/// "U+202E".
std::string codePointName(char32_t character);

/// Whether the character can steer a terminal, or turn round the text that follows it. An isolate
/// that is closed again cannot: right-to-left texts need those.
bool steersDisplay(std::u32string_view text, std::size_t at);

/// Notation as a plain keyboard gives it: no-break spaces, full-width digits and `…` become ASCII.
std::string plainTyping(std::string_view text);

} // namespace mangala
