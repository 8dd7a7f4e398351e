#pragma once

#include <cstdint>
#include <string_view>

namespace mangala {

/// FNV-1a. Stored files depend on it, so it never changes. It guards against accidents only.
inline std::uint64_t stableHash(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return hash;
}

} // namespace mangala
