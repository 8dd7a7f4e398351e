#include "disk/files.h"

#include "core/result.h"

#include <cerrno>
#include <fmt/format.h>
#include <fstream>

namespace mangala {
namespace {

namespace fs = std::filesystem;

Refusal cannot(std::string_view verb, const Path& path, const std::error_code& error) {
  return Refusal(fmt::format("cannot {} `{}`: {}", verb, path.string(), error.message()));
}

void makeParent(const Path& path) {
  std::error_code error;
  if (path.has_parent_path()) {
    fs::create_directories(path.parent_path(), error);
  }
  if (error) {
    throw cannot("make the folder", path.parent_path(), error);
  }
}

} // namespace

std::string readFile(const Path& path, std::size_t most) {
  std::error_code error;
  const auto size = fs::file_size(path, error);
  if (error) {
    throw cannot("read", path, error);
  }
  std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), std::ssize(bytes))) {
    throw cannot("read", path, {errno, std::generic_category()});
  }
  return bytes;
}

void writeFile(const Path& path, std::string_view bytes) {
  makeParent(path);
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), std::ssize(bytes));
  file.close();
  if (!file) {
    throw cannot("write", path, {errno, std::generic_category()});
  }
}

void replaceFile(const Path& path, std::string_view bytes, const Path& temporary) {
  makeParent(path);
  std::error_code error;
  try {
    writeFile(temporary, bytes);
    fs::rename(temporary, path);
  } catch (const std::exception&) {
    const std::error_code cause(errno, std::generic_category());
    fs::remove(temporary, error);
    throw cannot("write", path, cause);
  }
}

} // namespace mangala
