#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mangala {

/// Maps each file's path, with `/` between folders, to its contents.
using Files = std::map<std::string, std::string>;

/// Returns the files of a repository folder that were compiled into the program, keyed by their
/// paths within the folder. Only paths that end with `ending` are included.
Files embeddedFiles(std::string_view folder, std::string_view ending = "");

} // namespace mangala
