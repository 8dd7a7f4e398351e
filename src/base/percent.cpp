#include "base/percent.h"

#include "base/unicode.h"

#include <charconv>
#include <fmt/format.h>

namespace mangala {

std::string percentEncoded(std::string_view text, std::string_view special) {
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < ' ' || byte == 0x7F || c == '%' || special.find(c) != std::string_view::npos) {
      encoded += fmt::format("%{:02X}", byte);
    } else {
      encoded += c;
    }
  }
  return encoded;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text[at] == '%' ? text.substr(at + 1, 2) : "";
    const char* end = digits.data() + digits.size();
    unsigned char byte = 0;
    const bool isEscape =
        digits.size() == 2 && std::from_chars(digits.data(), end, byte, 16).ptr == end;
    decoded += isEscape ? static_cast<char>(byte) : text[at];
    at += isEscape ? 2 : 0;
  }
  // An escape can give a byte that is not UTF-8. A text of unchanged size had no escape.
  return decoded.size() == text.size() ? decoded : toUtf8(codePoints(decoded));
}

} // namespace mangala
