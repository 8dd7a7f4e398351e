#include "cli/disk/cache.h"

#include "base/hash.h"
#include "cli/disk/hashing.h"

#include <chrono>
#include <cstdlib>
#include <fmt/format.h>
#include <fstream>
#include <random>
#include <sys/stat.h>

namespace mangala {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days proofLife{30};
/// Far more than the largest lesson needs. A larger file was not written by this program.
constexpr std::uintmax_t mostProofBytes = 64 << 20;

/// The checksum includes a hash of the source code, so that no build trusts the files of a build
/// with other rules or another layout.
std::uint64_t checksum(const std::string& key, std::span<const std::byte> bytes) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(),
                              stableHash(key) ^ stableHash(sourceHash()));
}

bool readChecked(const Path& path, const std::string& key, std::span<std::byte> bytes) {
  std::ifstream file(path, std::ios::binary);
  std::uint64_t expected = 0;
  file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  file.read(reinterpret_cast<char*>(&expected), sizeof expected);
  return file && file.peek() == EOF && expected == checksum(key, bytes);
}

bool isOlderThan(const Path& path, std::chrono::hours age) {
  std::error_code ignored;
  return fs::last_write_time(path, ignored) < fs::file_time_type::clock::now() - age;
}

/// Removes proofs that have not been used for a long time, and temporary files left by a killed
/// run.
void removeAbandoned(const Path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const Path& path = entry->path();
    if ((path.extension() == ".partial" && isOlderThan(path, std::chrono::hours(1))) ||
        (path.extension() == ".proof" && isOlderThan(path, proofLife))) {
      std::error_code ignored;
      fs::remove(path, ignored);
    }
  }
}

} // namespace

Path cacheFolder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache != nullptr && Path(cache).is_absolute()) {
    return Path(cache) / "mangala";
  }
  return home != nullptr && Path(home).is_absolute() ? Path(home) / ".cache" / "mangala" : Path();
}

bool Cache::mayHave(const std::string& key) const {
  std::error_code ignored;
  return !folder_.empty() && fs::is_regular_file(tablePath(key), ignored);
}

bool Cache::load(const std::string& key, std::span<std::byte> bytes) const {
  return mayHave(key) && readChecked(tablePath(key), key, bytes);
}

void Cache::save(const std::string& key, std::span<const std::byte> bytes) const {
  write(tablePath(key), key, bytes);
}

Path Cache::proofPath(const std::string& question) const {
  return folder_ / fmt::format("{:016x}.proof", stableHash(question));
}

// A proof's file starts with its whole question, so that two questions with the same hash cannot be
// confused.
std::optional<std::string> Cache::findProof(const std::string& question) const {
  const Path path = proofPath(question);
  std::error_code error;
  const auto size = folder_.empty() ? 0 : fs::file_size(path, error);
  if (error || size <= sizeof(std::uint64_t) || size > mostProofBytes) {
    return std::nullopt;
  }
  std::string text(size - sizeof(std::uint64_t), '\0');
  if (!readChecked(path, question, std::as_writable_bytes(std::span(text))) ||
      !text.starts_with(question + '\0')) {
    return std::nullopt;
  }
  if (isOlderThan(path, std::chrono::days(1))) {
    fs::last_write_time(path, fs::file_time_type::clock::now(), error);
  }
  return text.substr(question.size() + 1);
}

void Cache::saveProof(const std::string& question, const std::string& answer) const {
  const std::string text = question + '\0' + answer;
  write(proofPath(question), question, std::as_bytes(std::span(text)));
}

void Cache::write(const Path& path, const std::string& key,
                  std::span<const std::byte> bytes) const {
  // The XDG specification requires that only the user can access a newly created cache folder.
  Path reached;
  for (const auto& part : folder_) {
    mkdir((reached /= part).c_str(), S_IRWXU);
  }
  // Skip the write if the disk is nearly full.
  std::error_code error;
  if (const auto room = fs::space(folder_, error); error || room.available / 4 < bytes.size()) {
    return;
  }
  std::call_once(tidied_, removeAbandoned, folder_);
  const Path temporary = fmt::format("{}-{}.partial", path.string(), std::random_device()());
  const std::uint64_t sum = checksum(key, bytes);
  std::ofstream file(temporary, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  file.write(reinterpret_cast<const char*>(&sum), sizeof sum);
  file.close();
  if (file) {
    fs::rename(temporary, path, error);
  }
  fs::remove(temporary, error);
}

} // namespace mangala
