#include "base/unicode.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/utf8.h>

namespace mangala {
namespace {

constexpr char32_t isolateEnd = 0x2069;
constexpr std::u32string_view isolates = U"\u2066\u2067\u2068\u2069";

} // namespace

std::u32string codePoints(std::string_view text) {
  std::u32string characters;
  const auto length = static_cast<std::int32_t>(text.size());
  for (std::int32_t at = 0; at < length;) {
    UChar32 character = 0;
    U8_NEXT_OR_FFFD(text.data(), at, length, character);
    characters += static_cast<char32_t>(character);
  }
  return characters;
}

std::string toUtf8(std::u32string_view characters) {
  std::string text;
  return icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(characters.data()),
                                       static_cast<std::int32_t>(characters.size()))
      .toUTF8String(text);
}

std::string withUnicodeEscapes(std::string_view json) {
  constexpr unsigned char firstBeyondAscii = 0x80;
  if (std::ranges::all_of(json, [](unsigned char byte) { return byte < firstBeyondAscii; })) {
    return std::string(json);
  }
  const auto units =
      icu::UnicodeString::fromUTF8({json.data(), static_cast<std::int32_t>(json.size())});
  std::string ascii;
  for (const char16_t unit : std::u16string_view(units.getBuffer(), units.length())) {
    if (unit < firstBeyondAscii) {
      ascii += static_cast<char>(unit);
    } else {
      fmt::format_to(std::back_inserter(ascii), "\\u{:04x}", static_cast<unsigned>(unit));
    }
  }
  return ascii;
}

std::string codePointName(char32_t character) {
  return fmt::format("U+{:04X}", static_cast<std::uint32_t>(character));
}

bool isControlOrBidi(std::u32string_view text, std::size_t at) {
  const char32_t c = text[at];
  if (isolates.find(c) == std::u32string_view::npos) {
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x202A && c <= 0x202E);
  }
  const auto partner = c == isolateEnd ? text.substr(0, at).find_last_of(isolates)
                                       : text.find_first_of(isolates, at + 1);
  return partner == std::u32string_view::npos || (text[partner] == isolateEnd) == (c == isolateEnd);
}

std::string withAsciiForms(std::string_view text) {
  std::string plain;
  icu::StringByteSink<std::string> sink(&plain);
  UErrorCode status = U_ZERO_ERROR;
  icu::Normalizer2::getNFKCInstance(status)->normalizeUTF8(
      0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
  return plain;
}

} // namespace mangala
