#pragma once

#include <functional>
#include <string>

namespace mangala {

/// Returns a function for `Workers::show`. After the first second, it shows the latest text and the
/// elapsed time on one line of the terminal. An empty text erases the line. It does nothing unless
/// stderr is a terminal.
std::function<void(const std::string&)> progressLine();

} // namespace mangala
