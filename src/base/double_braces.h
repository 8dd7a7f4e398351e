#pragma once

#include "base/result.h"

#include <optional>
#include <string_view>

namespace mangala {

/// If the text starts with a placeholder in i18next's form, `{{name}}`, says how ICU writes it.
/// Both YAML and ICU stumble over that form, and each would name only a symptom.
std::optional<Failure> doubleBracesAt(std::string_view text);

} // namespace mangala
