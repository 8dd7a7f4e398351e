#pragma once

#include "base/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace mangala {

/// Returns the first sign that a tool has corrupted the text, or that the text can control a
/// display. The failure's `word` is the damaged part.
std::optional<Failure> damageIn(std::string_view text, const std::string& language);

/// Returns the first sequence of UTF-8 that was decoded as Windows-1252, such as `Ã¼` for `ü`.
/// Returns an empty view if there is none.
std::u32string_view mojibakeIn(std::u32string_view text, const std::string& language);

} // namespace mangala
