#include "base/checksum.h"

#include "base/hash.h"
#include "base/strings.h"

#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view checksumWords = blankChecksum.substr(0, blankChecksum.find('0'));

} // namespace

std::string withChecksum(std::string text) {
  const std::string checksum = fmt::format("{}{:016x}", checksumWords, stableHash(text));
  return text.replace(text.find(blankChecksum), blankChecksum.size(), checksum);
}

bool hasChecksum(std::string_view text) {
  return text.find(checksumWords) != std::string_view::npos;
}

bool isUnedited(std::string_view text) {
  const std::string found = replaceAll(std::string(text), "\r\n", "\n");
  return hasChecksum(found) &&
         withChecksum(std::string(found).replace(found.find(checksumWords), blankChecksum.size(),
                                                 blankChecksum)) == found;
}

} // namespace mangala
