#pragma once

#include "base/result.h"

#include <optional>
#include <string_view>

namespace mangala {

/// The first sign that a text was mangled by a tool on its way, or that it can steer a display.
/// The failure's `word` is the part at fault.
std::optional<Failure> damageIn(std::string_view text, const std::string& language);

} // namespace mangala
