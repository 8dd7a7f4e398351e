#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mangala {

/// Each takes any bytes. It throws, or trips a sanitizer, if the code under it has a fault.
const std::map<std::string, void (*)(std::string_view)>& fuzzTargets();

} // namespace mangala
