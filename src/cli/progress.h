#pragma once

#include <functional>
#include <string>

namespace mangala {

/// For `Workers::show`. Once a second has passed, the last text stands on the terminal with the
/// time, and an empty one erases it. It does nothing unless stderr is a terminal.
std::function<void(const std::string&)> progressLine();

} // namespace mangala
