#include "yaml/encoding.h"

#include "core/words.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <utility>

namespace mangala {
namespace {

struct Decoded {
  /// Up to the first bytes that are no character.
  std::string text;
  bool isCutShort = false;
};

Decoded decode(std::string_view bytes, const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer from(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  std::string text(2 * bytes.size(), '\0');
  text.resize(ucnv_toAlgorithmic(UCNV_UTF8, from.getAlias(), text.data(),
                                 static_cast<std::int32_t>(text.size()), bytes.data(),
                                 static_cast<std::int32_t>(bytes.size()), &status));
  return {std::move(text), U_FAILURE(status) != 0};
}

/// YAML 1.2, section 5.2: the first two bytes of a file name its encoding.
std::string encodingOf(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0) {
    return "UTF-16BE";
  }
  return bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1 ? "UTF-16LE" : "UTF-8";
}

std::string withPlainLineEnds(std::string_view text) {
  while (text.starts_with("\xEF\xBB\xBF")) {
    text.remove_prefix(3);
  }
  const std::string plain = replaceAll(replaceAll(std::string(text), "\r\n", "\n"), "\r", "\n");
  // A block scalar reads differently without the final newline.
  return plain.ends_with('\n') ? plain : plain + '\n';
}

/// Editors leave tabs on lines that are otherwise blank, and the parser takes them for indentation.
std::string withoutIdleTabs(const std::string& text) {
  std::string kept;
  std::size_t done = 0;
  for (auto tab = text.find('\t'); tab != std::string::npos;
       tab = text.find('\t', text.find('\n', tab))) {
    const auto start = text.rfind('\n', tab) + 1;
    const auto content = text.find_first_not_of(" \t", start);
    if (text[content] == '\n' || (text[content] == '#' && tab == start)) {
      kept.append(text, done, start - done);
      done = content;
    }
  }
  return kept.append(text, done);
}

bool isControl(char byte) {
  return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
}

/// A file that an option names is not YAML, and its engine judges each line. Bytes that are not
/// UTF-8 become U+FFFD.
std::shared_ptr<const Source> decodeNamedFile(const std::string& name, std::string_view bytes) {
  std::string text;
  icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
  return std::make_shared<Source>(name, withPlainLineEnds(text));
}

} // namespace

std::string savedLike(std::string_view oldBytes, std::string text) {
  const std::string encoding = encodingOf(oldBytes);
  const std::string old = decode(oldBytes, encoding.c_str()).text;
  text = old.find("\r\n") != std::string::npos ? replaceAll(std::move(text), "\n", "\r\n") : text;
  text.insert(0, old.starts_with("\uFEFF") ? "\uFEFF" : "");
  std::string bytes(2 * text.size(), '\0');
  UErrorCode status = U_ZERO_ERROR;
  bytes.resize(ucnv_convert(encoding.c_str(), "UTF-8", bytes.data(),
                            static_cast<std::int32_t>(bytes.size()), text.data(),
                            static_cast<std::int32_t>(text.size()), &status));
  return bytes;
}

std::string withCharacterChanged(std::string bytes, const Span& character, char replacement) {
  std::string wanted(character.source->text());
  const char old = std::exchange(wanted.at(character.offset), replacement);
  // Line ends and UTF-16 shift the offsets, so the right byte is the one that decodes as wanted.
  auto earlier = std::ranges::count(std::string_view(wanted).substr(0, character.offset), old);
  for (auto at = bytes.find(old); at != std::string::npos; at = bytes.find(old, at + 1)) {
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
  const bool isNamedFile = mostBytes == limits::namedFileBytes;
  if (bytes.size() > mostBytes) {
    return refuse(
        {codes::limitExceeded, startOf(name),
         fmt::format("the file is larger than {} MiB", mostBytes >> 20),
         isNamedFile ? "keep only what is used" : "split the content over several packs"});
  }
  if (isNamedFile) {
    return decodeNamedFile(name, bytes);
  }
  const std::string encoding = encodingOf(bytes);
  const auto [decoded, isCutShort] = decode(bytes, encoding.c_str());
  const std::string text = withoutIdleTabs(withPlainLineEnds(isCutShort ? decoded + "�" : decoded));
  auto source = std::make_shared<Source>(name, text);
  if (isCutShort && encoding != "UTF-8") {
    return refuse({codes::badEncoding, startOf(name), "the file is neither UTF-8 nor whole UTF-16",
                   "save it as UTF-8"});
  }
  if (isCutShort) {
    return refuse({codes::badEncoding,
                   {source, text.rfind("�"), 3},
                   fmt::format("the byte 0x{:02X} is not UTF-8",
                               static_cast<unsigned char>(bytes[decoded.size()])),
                   "the file may be in Windows-1254 or another legacy encoding; save it as UTF-8"});
  }
  if (const auto control = std::ranges::find_if(text, isControl); control != text.end()) {
    return refuse({codes::badEncoding,
                   {source, static_cast<std::size_t>(control - text.begin()), 1},
                   fmt::format("the file holds the control character U+{:04X}", int{*control}),
                   "remove it, and save the file as UTF-8 text"});
  }
  return source;
}

} // namespace mangala
