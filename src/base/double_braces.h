#pragma once

#include "base/result.h"

#include <optional>
#include <string_view>

namespace mangala {

/// If the text starts with an i18next placeholder, `{{name}}`, returns a failure that shows the ICU
/// form. The YAML and ICU parsers both reject that syntax, but their errors do not say why.
std::optional<Failure> doubleBracesAt(std::string_view text);

} // namespace mangala
