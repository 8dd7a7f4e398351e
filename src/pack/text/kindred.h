#pragma once

#include <string>

namespace mangala {

/// Whether a translation tool may use one tag where a pack has the other: `no` for `nb`, or `de-AT`
/// for `de`. This follows CLDR's language matching data.
bool areInterchangeable(const std::string& tag, const std::string& other);

} // namespace mangala
