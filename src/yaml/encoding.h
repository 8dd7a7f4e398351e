#pragma once

#include "report/diagnostic.h"
#include "yaml/limits.h"

namespace mangala {

/// Turns a file's bytes into a source: UTF-8 or UTF-16, with or without a BOM, any line ends.
/// Null, with a diagnostic, if they are not certainly text.
std::shared_ptr<const Source> decodeSource(const std::string& name, std::string_view bytes,
                                           Diagnostics& diagnostics,
                                           std::size_t mostBytes = limits::fileBytes);

/// A new text for a file, in the encoding and with the line ends of its old bytes.
std::string savedLike(std::string_view oldBytes, std::string text);

/// The file's bytes with one ASCII character of its source changed, and all else as it was saved.
std::string withCharacterChanged(std::string bytes, const Span& character, char replacement);

} // namespace mangala
