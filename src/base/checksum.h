#pragma once

#include <string>
#include <string_view>

/// A checksum inside a file that we write, which tells later whether anyone has edited the file.
namespace mangala {

/// Put this into the text once, and pass the text to `withChecksum`.
inline constexpr std::string_view blankChecksum = "mangala checksum 0000000000000000";

std::string withChecksum(std::string text);

bool hasChecksum(std::string_view text);

/// Whether the text is as `withChecksum` returned it, apart from its line ends.
bool isUnedited(std::string_view text);

} // namespace mangala
