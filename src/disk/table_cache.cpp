#include "disk/table_cache.h"

#include "core/digest.h"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sys/stat.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace mangala {
namespace {

namespace fs = std::filesystem;

std::uint64_t checksum(const std::string& key, std::span<const std::byte> bytes) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), digest(key));
}

/// What a run that was killed has left. No write takes an hour.
void removeAbandoned(const Path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == ".partial" &&
        entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::hours(1)) {
      fs::remove(entry.path(), ignored);
    }
  }
}

} // namespace

TableCache::TableCache() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && Path(cache).is_absolute()) {
    folder_ = Path(cache) / "mangala";
  } else if (home != nullptr && Path(home).is_absolute()) {
    folder_ = Path(home) / ".cache" / "mangala";
  }
}

bool TableCache::mayHave(const std::string& key) const {
  std::error_code ignored;
  return !folder_.empty() && fs::is_regular_file(pathOf(key), ignored);
}

bool TableCache::load(const std::string& key, std::span<std::byte> bytes) const {
  if (!mayHave(key)) {
    return false;
  }
  std::ifstream file(pathOf(key), std::ios::binary);
  std::uint64_t expected = 0;
  file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  file.read(reinterpret_cast<char*>(&expected), sizeof expected);
  return file && file.peek() == EOF && expected == checksum(key, bytes);
}

void TableCache::save(const std::string& key, std::span<const std::byte> bytes) const {
  std::error_code error;
  // The XDG specification asks that each folder made be the user's alone.
  Path reached;
  for (const auto& part : folder_) {
    mkdir((reached /= part).c_str(), S_IRWXU);
  }
  // A cache must not be what fills the disk.
  if (const auto room = fs::space(folder_, error); error || room.available / 4 < bytes.size()) {
    return;
  }
  removeAbandoned(folder_);
  const Path temporary =
      folder_ / (key + "-" + std::to_string(std::random_device()()) + ".partial");
  const std::uint64_t sum = checksum(key, bytes);
  std::ofstream file(temporary, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  file.write(reinterpret_cast<const char*>(&sum), sizeof sum);
  file.close();
  if (file) {
    fs::rename(temporary, pathOf(key), error);
  }
  fs::remove(temporary, error);
}

} // namespace mangala
