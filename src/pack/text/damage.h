#pragma once

#include "base/result.h"

#include <optional>
#include <string_view>

namespace mangala {

/// Returns the first sign that a tool has corrupted the text, or that the text can control a
/// display. The failure's `word` is the damaged part.
std::optional<Failure> damageIn(std::string_view text, const std::string& language);

} // namespace mangala
