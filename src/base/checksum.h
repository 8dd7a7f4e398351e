#pragma once

#include <string>
#include <string_view>

/// A generated file contains its own checksum, which shows later whether the file was edited.
namespace mangala {

/// Put this placeholder into a text once. `withChecksum` replaces it with the real checksum.
inline constexpr std::string_view blankChecksum = "mangala checksum 0000000000000000";

std::string withChecksum(std::string text);

bool hasChecksum(std::string_view text);

/// Whether the text still matches its checksum. Changed line endings do not count as an edit.
bool isUnedited(std::string_view text);

} // namespace mangala
