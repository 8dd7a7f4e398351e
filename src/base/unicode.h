#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string codePoints(std::string_view text);
std::string toUtf8(std::u32string_view characters);

/// Writes each character of a JSON text that is not ASCII as an escape, such as `\u265F`.
std::string withUnicodeEscapes(std::string_view json);

/// "U+202E".
std::string codePointName(char32_t character);

/// Whether the character at `at` can control a terminal, or reverse the direction of later text. A
/// bidi isolate that is closed again is allowed, because right-to-left texts need isolates.
bool isControlOrBidi(std::u32string_view text, std::size_t at);

/// Converts no-break spaces, full-width digits and `…` to ASCII, so that pasted notation parses.
std::string withAsciiForms(std::string_view text);

} // namespace mangala
