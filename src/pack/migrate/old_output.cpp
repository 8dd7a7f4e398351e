#include "base/checksum.h"
#include "pack/migrate/migrate.h"

#include <algorithm>

namespace mangala {

std::string packOfOldOutput(const std::function<std::string(const std::string& path)>& headOf) {
  for (const char* path : {"tutorial.json", "tutorial.compact.json", "pack/data.ts", "pack_data.ts",
                           "pack.ts", "site/pack.js"}) {
    const std::string head = headOf(path);
    const auto words = split(head, "{\":, \r\n");
    if (const auto id = std::ranges::find(words, "id"); words.end() - id > 1) {
      return std::string(id[1]);
    }
  }
  return "";
}

bool isOldSchema(std::string_view bytes) {
  const auto words = split(bytes.substr(0, bytes.find(':')), " \r\n");
  return words == std::vector<std::string_view>{"{", "\"$schema\""} && !hasChecksum(bytes);
}

} // namespace mangala
