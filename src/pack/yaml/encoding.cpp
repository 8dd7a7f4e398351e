#include "pack/yaml/encoding.h"

#include "base/strings.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/ucnv.h>

namespace mangala {
namespace {

/// Invalid bytes become U+FFFD.
std::string convert(std::string_view bytes, const char* from, const char* to = "UTF-8") {
  std::string converted(3 * bytes.size(), '\0');
  UErrorCode status = U_ZERO_ERROR;
  converted.resize(ucnv_convert(to, from, converted.data(),
                                static_cast<std::int32_t>(converted.size()), bytes.data(),
                                static_cast<std::int32_t>(bytes.size()), &status));
  return converted;
}

/// YAML 1.2 defines a file's encoding by its first two bytes, in section 5.2.
const char* encodingOf(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0) {
    return "UTF-16BE";
  }
  return bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1 ? "UTF-16LE" : "UTF-8";
}

std::string decode(std::string_view bytes) {
  return convert(bytes, encodingOf(bytes));
}

std::string encodeLike(std::string_view bytes, std::string_view text) {
  return convert(text, "UTF-8", encodingOf(bytes));
}

std::string withPlainLineEnds(std::string_view text) {
  while (text.starts_with("\xEF\xBB\xBF")) {
    text.remove_prefix(3);
  }
  const std::string plain = replaceAll(replaceAll(std::string(text), "\r\n", "\n"), "\r", "\n");
  // A block scalar reads differently without the final newline.
  return plain.ends_with('\n') ? plain : plain + '\n';
}

/// Removes tabs from blank lines and from before comments. Editors leave them there, and yaml-cpp
/// would reject them as indentation.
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

Diagnostic tooLarge(const std::string& name, std::size_t mostBytes, const char* help) {
  return {codes::limitExceeded, startOf(name),
          fmt::format("the file is larger than {} MiB", mostBytes >> 20), help};
}

/// Describes the first invalid byte of a file, given the file's decoded text.
Diagnostic badEncoding(const std::string& name, std::string_view bytes,
                       const std::string& decoded) {
  if (encodingOf(bytes) != std::string_view("UTF-8")) {
    return {codes::badEncoding, startOf(name), "the file is neither UTF-8 nor whole UTF-16",
            "save it as UTF-8"};
  }
  const auto at =
      decoded.rfind("\uFFFD", std::ranges::mismatch(decoded, bytes).in1 - decoded.begin());
  const std::string text = withoutIdleTabs(withPlainLineEnds(decoded.substr(0, at) + "\uFFFD"));
  return {codes::badEncoding,
          {std::make_shared<Source>(name, text), text.rfind("\uFFFD"), 3},
          fmt::format("the byte 0x{:02X} is not UTF-8", static_cast<unsigned char>(bytes[at])),
          "the file may be in Windows-1254 or another legacy encoding; save it as UTF-8"};
}

} // namespace

std::string savedLike(std::string_view oldBytes, std::string text) {
  const std::string old = decode(oldBytes);
  text = old.find("\r\n") != std::string::npos ? replaceAll(std::move(text), "\n", "\r\n") : text;
  text.insert(0, old.starts_with("\uFEFF") ? "\uFEFF" : "");
  return encodeLike(oldBytes, text);
}

std::string withSpanReplaced(std::string_view bytes, const Span& span, std::string_view text) {
  std::string saved = decode(bytes);
  // The file may have other line ends than the source, so its offsets differ. Find the span by
  // counting how often its text occurs before it.
  const std::string_view source = span.source->text();
  std::size_t at = saved.find(span.text());
  for (auto copy = source.find(span.text()); copy < span.offset;
       copy = source.find(span.text(), copy + 1)) {
    at = saved.find(span.text(), at + 1);
  }
  return encodeLike(bytes, saved.replace(at, span.length, text));
}

std::shared_ptr<const Source> decodeSource(const std::string& name, std::string_view bytes,
                                           Diagnostics& diagnostics, std::size_t mostBytes) {
  if (bytes.size() > mostBytes) {
    diagnostics.push_back(tooLarge(name, mostBytes, "split the content over several packs"));
    return nullptr;
  }
  const std::string decoded = decode(bytes);
  // A file may contain U+FFFD itself. Only an invalid byte changes on the way back.
  if (decoded.find("\uFFFD") != std::string::npos && encodeLike(bytes, decoded) != bytes) {
    diagnostics.push_back(badEncoding(name, bytes, decoded));
    return nullptr;
  }
  const std::string text = withoutIdleTabs(withPlainLineEnds(decoded));
  auto source = std::make_shared<Source>(name, text);
  if (const auto control = std::ranges::find_if(text, isControl); control != text.end()) {
    diagnostics.push_back(
        {codes::badEncoding,
         {source, static_cast<std::size_t>(control - text.begin()), 1},
         fmt::format("the file holds the control character U+{:04X}", int{*control}),
         "remove it, and save the file as UTF-8 text"});
    return nullptr;
  }
  return source;
}

std::shared_ptr<const Source> decodeList(const std::string& name, std::string_view bytes,
                                         Diagnostics& diagnostics) {
  if (bytes.size() > limits::namedFileBytes) {
    diagnostics.push_back(tooLarge(name, limits::namedFileBytes, "keep only what is used"));
    return nullptr;
  }
  const std::string decoded = decode(bytes);
  auto list = std::make_shared<Source>(name, withPlainLineEnds(decoded));
  std::size_t damaged = 0;
  for (std::size_t line = 1; line <= list->lineCount(); ++line) {
    damaged += list->lineText(line).find("\uFFFD") != std::string_view::npos ? 1 : 0;
  }
  // If over a fifth of the lines are damaged, the whole list is in another encoding.
  if (5 * damaged > list->lineCount() && encodeLike(bytes, decoded) != bytes) {
    diagnostics.push_back(badEncoding(name, bytes, decoded));
    return nullptr;
  }
  return list;
}

} // namespace mangala
