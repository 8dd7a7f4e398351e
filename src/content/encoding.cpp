#include "content/encoding.h"

#include <algorithm>
#include <fmt/format.h>
#include <optional>
#include <unicode/ustring.h>
#include <unicode/utf8.h>
#include <utility>

namespace mangala {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::size_t firstBadByte(std::string_view text) {
  const auto length = static_cast<std::int32_t>(text.size());
  for (std::int32_t at = 0; at < length;) {
    const std::int32_t start = at;
    UChar32 character = 0;
    U8_NEXT(text.data(), at, length, character);
    if (character < 0) {
      return start;
    }
  }
  return nowhere;
}

std::optional<std::string> fromUtf16(std::string_view bytes, bool bigEndian) {
  std::u16string units(bytes.size() / 2, u'\0');
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto first = static_cast<unsigned char>(bytes[2 * i]);
    const auto second = static_cast<unsigned char>(bytes[2 * i + 1]);
    units[i] = static_cast<char16_t>(bigEndian ? first << 8 | second : second << 8 | first);
  }
  std::string text(3 * units.size(), '\0');
  std::int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strToUTF8(text.data(), static_cast<std::int32_t>(text.size()), &length, units.data(),
              static_cast<std::int32_t>(units.size()), &status);
  if (U_FAILURE(status) || bytes.size() % 2 != 0) {
    return std::nullopt;
  }
  text.resize(length);
  return text;
}

std::optional<std::string> toUtf8(std::string_view bytes) {
  // Without a BOM, YAML tells UTF-16 by the zero byte of its first character.
  if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0')) {
    return fromUtf16(bytes, true);
  }
  if (bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0')) {
    return fromUtf16(bytes, false);
  }
  return std::string(bytes);
}

std::string withPlainLineEnds(std::string_view text) {
  while (text.starts_with("\xEF\xBB\xBF")) {
    text.remove_prefix(3);
  }
  std::string plain;
  plain.reserve(text.size() + 1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      plain += text[at];
    } else if (!text.substr(at).starts_with("\r\n")) {
      plain += '\n';
    }
  }
  // A block scalar reads differently without the final newline.
  if (!plain.ends_with('\n')) {
    plain += '\n';
  }
  return plain;
}

/// Editors leave tabs on lines that are otherwise blank, and the parser takes them for indentation.
std::string withoutIdleTabs(const std::string& text) {
  std::string kept;
  std::size_t done = 0;
  for (auto tab = text.find('\t'); tab != nowhere; tab = text.find('\t', text.find('\n', tab))) {
    const auto start = text.rfind('\n', tab) + 1;
    const auto content = text.find_first_not_of(" \t", start);
    if (text[content] == '\n' || (text[content] == '#' && tab == start)) {
      kept.append(text, done, start - done);
      done = content;
    }
  }
  return kept.append(text, done);
}

std::size_t firstControlByte(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at]) < ' ' && text[at] != '\n' && text[at] != '\t') {
      return at;
    }
  }
  return nowhere;
}

} // namespace

std::string withValidUtf8(std::string_view text) {
  std::string valid;
  for (auto bad = firstBadByte(text); bad != nowhere; bad = firstBadByte(text)) {
    const auto byte = static_cast<unsigned char>(text[bad]);
    valid += text.substr(0, bad);
    valid += static_cast<char>(0xC0 | byte >> 6);
    valid += static_cast<char>(0x80 | (byte & 0x3F));
    text.remove_prefix(bad + 1);
  }
  return valid += text;
}

std::string withCharacterChanged(std::string bytes, const Span& character, char replacement) {
  std::string wanted(character.source->text());
  const char old = std::exchange(wanted.at(character.offset), replacement);
  // Line ends and UTF-16 shift the offsets, so the right byte is the one that decodes as wanted.
  auto earlier = std::ranges::count(std::string_view(wanted).substr(0, character.offset), old);
  for (auto at = bytes.find(old); at != nowhere; at = bytes.find(old, at + 1)) {
    if (earlier-- > 0) {
      continue;
    }
    bytes[at] = replacement;
    Diagnostics ignored;
    if (const auto source = decodeSource("", bytes, ignored); source && source->text() == wanted) {
      return bytes;
    }
    bytes[at] = old;
  }
  throw std::logic_error("the source is not of these bytes");
}

std::shared_ptr<const Source> decodeSource(const std::string& name, std::string_view bytes,
                                           Diagnostics& diagnostics, std::size_t mostBytes) {
  const auto refuse = [&](Diagnostic diagnostic) {
    diagnostics.push_back(std::move(diagnostic));
    return nullptr;
  };
  if (bytes.size() > mostBytes) {
    return refuse({codes::limitExceeded, startOf(name),
                   fmt::format("the file is larger than {} MiB", mostBytes >> 20),
                   "split the content over several packs"});
  }
  const auto decoded = toUtf8(bytes);
  if (!decoded) {
    return refuse({codes::badEncoding, startOf(name), "the file is neither UTF-8 nor whole UTF-16",
                   "save it as UTF-8"});
  }
  const std::string text = withoutIdleTabs(withPlainLineEnds(*decoded));
  if (const auto bad = firstBadByte(text); bad != nowhere) {
    return refuse(
        {codes::badEncoding,
         {std::make_shared<Source>(name, withValidUtf8(text)), bad, 2},
         fmt::format("the byte 0x{:02X} is not UTF-8", static_cast<unsigned char>(text[bad])),
         "the file may be in Windows-1254 or another legacy encoding; save it as UTF-8"});
  }
  auto source = std::make_shared<Source>(name, text);
  if (const auto control = firstControlByte(text); control != nowhere) {
    return refuse({codes::badEncoding,
                   {source, control, 1},
                   fmt::format("the file holds the control character U+{:04X}", int{text[control]}),
                   "remove it, and save the file as UTF-8 text"});
  }
  return source;
}

} // namespace mangala
