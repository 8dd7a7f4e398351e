#pragma once

#include <cstdint>
#include <fmt/format.h>
#include <string_view>

namespace mangala {

/// FNV-1a. Saved files contain these hashes, so the function must never change. It is not
/// cryptographic, and only detects accidental changes.
inline std::uint64_t stableHash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return hash;
}

/// `stableHash` as eight hex digits.
inline std::string shortHash(std::string_view text) {
  const std::uint64_t whole = stableHash(text);
  return fmt::format("{:08x}", static_cast<std::uint32_t>(whole ^ whole >> 32));
}

} // namespace mangala
