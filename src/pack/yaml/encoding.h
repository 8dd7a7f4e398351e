#pragma once

#include "base/report/diagnostic.h"
#include "pack/yaml/limits.h"

namespace mangala {

/// Decodes a file that is UTF-8 or UTF-16, with any line ends. If the bytes are not such a text, it
/// adds a diagnostic and returns null.
std::shared_ptr<const Source> decodeSource(const std::string& name, std::string_view bytes,
                                           Diagnostics& diagnostics,
                                           std::size_t mostBytes = limits::fileBytes);

/// The same for a file that an option names, such as a word list. The engine validates each line of
/// such a file, so control characters are kept, and a few lines may have invalid bytes.
std::shared_ptr<const Source> decodeList(const std::string& name, std::string_view bytes,
                                         Diagnostics& diagnostics);

/// Encodes a file's new text with the encoding and the line ends of its old bytes.
std::string savedLike(std::string_view oldBytes, std::string text);

/// Replaces a span of a file's source, and keeps every other byte as it was saved. The span must be
/// a word, or part of a word.
std::string withSpanReplaced(std::string_view bytes, const Span& span, std::string_view text);

} // namespace mangala
