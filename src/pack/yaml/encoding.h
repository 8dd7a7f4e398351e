#pragma once

#include "base/report/diagnostic.h"
#include "pack/yaml/limits.h"

namespace mangala {

/// Turns a file's bytes into a source: UTF-8 or UTF-16, with or without a BOM, any line ends.
/// Null, with a diagnostic, if they are not certainly text.
std::shared_ptr<const Source> decodeSource(const std::string& name, std::string_view bytes,
                                           Diagnostics& diagnostics,
                                           std::size_t mostBytes = limits::fileBytes);

/// The same for a file that an option names, such as a word list. Its engine judges each line, so
/// control characters stay, and in a few lines, bytes that are no character become U+FFFD.
std::shared_ptr<const Source> decodeList(const std::string& name, std::string_view bytes,
                                         Diagnostics& diagnostics);

/// A new text for a file, in the encoding and with the line ends of its old bytes.
std::string savedLike(std::string_view oldBytes, std::string text);

/// The file's bytes with a span of its source replaced, and all else as it was saved. The span must
/// hold a word, or part of one.
std::string withSpanReplaced(std::string_view bytes, const Span& span, std::string_view text);

} // namespace mangala
