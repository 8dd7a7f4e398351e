#include "cli/disk/files.h"

#include "base/result.h"

#include <algorithm>
#include <cerrno>
#include <fmt/format.h>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>
#include <vector>

namespace mangala {
namespace {

namespace fs = std::filesystem;

Refusal cannot(std::string_view verb, const Path& path, const std::error_code& error) {
  return Refusal(fmt::format("cannot {} `{}`: {}", verb, path.string(), error.message()));
}

void writeTo(const Path& path, std::string_view bytes, std::ios::openmode mode, const Path& named) {
  std::ofstream file(path, std::ios::binary | mode);
  file.write(bytes.data(), std::ssize(bytes));
  file.close();
  if (!file) {
    throw cannot("write", named, {errno, std::generic_category()});
  }
}

void keepOwnerAndMode(const Path& from, const Path& to) {
  struct stat old{};
  if (stat(from.c_str(), &old) == 0) {
    // Only root may change a file's owner. If that fails, still try to keep the group.
    [[maybe_unused]] const bool isKept = chown(to.c_str(), old.st_uid, old.st_gid) == 0 ||
                                         chown(to.c_str(), static_cast<uid_t>(-1), old.st_gid) == 0;
    chmod(to.c_str(), old.st_mode & 07777);
  }
}

} // namespace

void makeFolder(const Path& folder) {
  std::error_code error;
  if (!folder.empty()) {
    fs::create_directories(folder, error);
  }
  if (error) {
    throw cannot("make the folder", folder, error);
  }
}

std::string readFile(const Path& path, std::size_t most, std::size_t offset) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error) {
    throw cannot("read", path, error);
  }
  std::string bytes(std::min<std::uintmax_t>(size - std::min<std::uintmax_t>(size, offset), most),
                    '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes))) {
    throw cannot("read", path, {errno, std::generic_category()});
  }
  return bytes;
}

void writeFile(const Path& path, std::string_view bytes) {
  makeFolder(path.parent_path());
  writeTo(path, bytes, std::ios::trunc, path);
}

void writeTemporary(const Path& path, const Stream& write, const Path& temporary) {
  constexpr std::size_t mostHeld = 1 << 20;
  std::string held;
  auto mode = std::ios::trunc;
  // Reopen the file for each write, because pieces may come from any thread and Node ties an open
  // file to one thread.
  const auto flush = [&] {
    writeTo(temporary, held, std::exchange(mode, std::ios::app), path);
    held.clear();
  };
  try {
    write([&](std::string_view piece) {
      if ((held += piece).size() > mostHeld) {
        flush();
      }
    });
    flush();
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove(temporary, ignored);
    throw;
  }
}

void moveIntoPlace(const Path& path, const Path& temporary) {
  keepOwnerAndMode(path, temporary);
  std::error_code error;
  fs::rename(temporary, path, error);
  if (std::error_code ignored; error) {
    fs::remove(temporary, ignored);
    throw cannot("write", path, error);
  }
}

void createFiles(const Path& folder, const Files& files) {
  std::vector<Path> made;
  try {
    for (const auto& [name, bytes] : files) {
      Path reached;
      for (const auto& part : folder / name) {
        if (!fs::exists(fs::symlink_status(reached /= part))) {
          made.push_back(reached);
        }
      }
      writeFile(folder / name, bytes);
    }
  } catch (const std::exception&) {
    std::error_code ignored;
    std::for_each(made.rbegin(), made.rend(), [&](const Path& path) { fs::remove(path, ignored); });
    throw;
  }
}

} // namespace mangala
