#include "cli/disk/manifest.h"

#include "base/notice.h"
#include "cli/disk/hashing.h"
#include "pack/migrate/old_output.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view packWord = "pack:";

/// The first bytes of a regular file. Empty for anything else.
std::string headOf(const Path& path) {
  constexpr std::size_t headBytes = 600;
  return std::filesystem::is_regular_file(path) ? readFile(path, headBytes) : "";
}

std::string textOf(const Path& file) {
  return std::filesystem::is_regular_file(file) ? readFile(file) : "";
}

} // namespace

Manifest readManifest(const Path& folder) {
  Manifest manifest;
  const std::string text = textOf(folder / manifestName);
  for (const auto line : split(text, "\r\n")) {
    const Names words = namesOf(split(line, " "), std::identity());
    if (words.size() == 2 && words[0] == packWord) {
      manifest.pack = words[1];
    } else if ((words.size() == 2 || words.size() == 3) && staysInside(folder, words[1]) &&
               std::filesystem::exists(folder / words[1])) {
      manifest.files[words[1]] = {words[0], words.size() == 3 ? words[2] : ""};
    }
  }
  // If the manifest names no pack or no remaining file, only the folder's contents can say which
  // pack it belongs to.
  if (manifest.pack.empty() || manifest.files.empty()) {
    manifest.pack = packOfOldOutput([&](const std::string& path) {
      return hasGeneratedNotice(folder / path) ? headOf(folder / path) : "";
    });
  }
  return manifest;
}

void writeManifest(const Path& folder, const Manifest& manifest, const Path& temporary) {
  std::string text = fmt::format("# {}\n", generatedNotice);
  text += manifest.pack.empty() ? "" : fmt::format("{} {}\n", packWord, manifest.pack);
  for (const auto& [path, file] : manifest.files) {
    text += fmt::format("{} {}{}{}\n", file.target, path, file.hash.empty() ? "" : " ", file.hash);
  }
  if (textOf(folder / manifestName) != text) {
    writeTemporary(folder / manifestName, [&](const Sink& sink) { sink(text); }, temporary);
    moveIntoPlace(folder / manifestName, temporary);
  }
}

bool staysInside(const Path& folder, const Path& relative) {
  Path reached = folder;
  std::error_code ignored;
  return relative.is_relative() &&
         std::all_of(relative.begin(), relative.end(), [&](const Path& name) {
           return name != ".." && !std::filesystem::is_symlink(reached /= name, ignored);
         });
}

bool hasGeneratedNotice(const Path& path) {
  return headOf(path).find(generatedNotice) != std::string::npos;
}

std::string hashOf(const Stream& text) {
  XXH3_state_t state{};
  XXH3_64bits_reset(&state);
  text([&](std::string_view piece) {
    while (!piece.empty()) {
      const std::size_t length = std::min(piece.find('\r'), piece.size());
      XXH3_64bits_update(&state, piece.data(), length);
      piece.remove_prefix(std::min(length + 1, piece.size()));
    }
  });
  return fmt::format("{:016x}", XXH3_64bits_digest(&state));
}

} // namespace mangala
