#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mangala {

/// Paths, with `/` between folders, and the bytes of each file.
using Files = std::map<std::string, std::string>;

/// The files built into the program under a folder of the repository, by path within it. Only
/// those whose paths end so.
Files embeddedFiles(std::string_view folder, std::string_view ending = "");

} // namespace mangala
