#include "pack/yaml/encoding.h"

#include "base/strings.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/ucnv.h>

namespace mangala {
namespace {

struct Decoded {
  /// Up to the first bytes that are no character.
  std::string text;
  bool isCutShort = false;
};

/// With ICU's substituting callback, bytes that are no character become U+FFFD.
Decoded decode(std::string_view bytes, const char* encoding,
               UConverterToUCallback onFault = UCNV_TO_U_CALLBACK_STOP) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer from(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(from.getAlias(), onFault, nullptr, nullptr, nullptr, &status);
  std::string text(3 * bytes.size(), '\0');
  text.resize(ucnv_toAlgorithmic(UCNV_UTF8, from.getAlias(), text.data(),
                                 static_cast<std::int32_t>(text.size()), bytes.data(),
                                 static_cast<std::int32_t>(bytes.size()), &status));
  return {std::move(text), U_FAILURE(status) != 0};
}

std::string encode(std::string_view text, const std::string& encoding) {
  std::string bytes(2 * text.size(), '\0');
  UErrorCode status = U_ZERO_ERROR;
  bytes.resize(ucnv_convert(encoding.c_str(), "UTF-8", bytes.data(),
                            static_cast<std::int32_t>(bytes.size()), text.data(),
                            static_cast<std::int32_t>(text.size()), &status));
  return bytes;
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

} // namespace

std::string savedLike(std::string_view oldBytes, std::string text) {
  const std::string encoding = encodingOf(oldBytes);
  const std::string old = decode(oldBytes, encoding.c_str()).text;
  text = old.find("\r\n") != std::string::npos ? replaceAll(std::move(text), "\n", "\r\n") : text;
  text.insert(0, old.starts_with("\uFEFF") ? "\uFEFF" : "");
  return encode(text, encoding);
}

std::string withSpanReplaced(std::string_view bytes, const Span& span, std::string_view text) {
  const std::string encoding = encodingOf(bytes);
  std::string saved = decode(bytes, encoding.c_str()).text;
  // A source has other line ends than its file, so the span is found by counting its copies.
  const std::string_view source = span.source->text();
  std::size_t at = saved.find(span.text());
  for (auto copy = source.find(span.text()); copy < span.offset;
       copy = source.find(span.text(), copy + 1)) {
    at = saved.find(span.text(), at + 1);
  }
  return encode(saved.replace(at, span.length, text), encoding);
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
                   mostBytes == limits::namedFileBytes ? "keep only what is used"
                                                       : "split the content over several packs"});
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

std::shared_ptr<const Source> decodeList(const std::string& name, std::string_view bytes,
                                         Diagnostics& diagnostics) {
  if (bytes.size() <= limits::namedFileBytes) {
    auto list = std::make_shared<Source>(
        name, withPlainLineEnds(
                  decode(bytes, encodingOf(bytes).c_str(), UCNV_TO_U_CALLBACK_SUBSTITUTE).text));
    std::size_t damaged = 0;
    for (std::size_t line = 1; line <= list->lineCount(); ++line) {
      damaged += list->lineText(line).find("\uFFFD") != std::string_view::npos ? 1 : 0;
    }
    // With more than that, the whole list is in another encoding, and the refusal below says so.
    if (constexpr std::size_t linesForEachDamaged = 5;
        damaged * linesForEachDamaged <= list->lineCount()) {
      return list;
    }
  }
  return decodeSource(name, bytes, diagnostics, limits::namedFileBytes);
}

} // namespace mangala
