#include "disk/output.h"

#include "core/notice.h"
#include "core/result.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view manifestName = ".mangala-files";
constexpr std::string_view temporaryName = ".mangala-partial";

/// Each generated file's target, by path.
using Manifest = std::map<std::string, std::string>;

bool isPresent(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// Whether the path stays in the folder, by its spelling and by the links on the way.
bool staysInside(const Path& folder, const Path& relative) {
  Path reached = folder;
  std::error_code ignored;
  return relative.is_relative() &&
         std::all_of(relative.begin(), relative.end(), [&](const Path& name) {
           return name != ".." && !fs::is_symlink(reached /= name, ignored);
         });
}

bool saysItIsGenerated(const Path& path) {
  constexpr std::size_t headBytes = 400;
  return fs::is_regular_file(path) &&
         readFile(path, headBytes).find(generatedNotice) != std::string::npos;
}

Manifest readManifest(const Path& folder) {
  Manifest manifest;
  const std::string text = isPresent(folder / manifestName) ? readFile(folder / manifestName) : "";
  for (const auto line : split(text, "\r\n")) {
    const auto words = split(line, " ");
    if (words.size() == 2 && staysInside(folder, words[1])) {
      manifest.emplace(words[1], words[0]);
    }
  }
  return manifest;
}

void writeManifest(const Path& folder, const Manifest& manifest) {
  std::string text = fmt::format("# {}\n", generatedNotice);
  for (const auto& [path, target] : manifest) {
    text += fmt::format("{} {}\n", target, path);
  }
  if (!isPresent(folder / manifestName) || readFile(folder / manifestName) != text) {
    replaceFile(folder / manifestName, text, folder / temporaryName);
  }
}

bool isDropped(const Output& output, const std::string& path, const std::string& target) {
  return output.contains(target) && !output.at(target).contains(path);
}

/// Git may check text out with CRLF, which changes nothing that matters.
bool holds(const Path& path, const std::string& bytes) {
  return fs::is_regular_file(path) && replaceAll(readFile(path), "\r\n", "\n") == bytes;
}

void refuseForeignFile(const Path& folder, const std::string& path, const Manifest& manifest) {
  const Path file = folder / path;
  const bool isOurs =
      fs::is_regular_file(file) && (manifest.contains(path) || saysItIsGenerated(file));
  if (!staysInside(folder, path)) {
    throw Refusal(Failure{fmt::format("`{}` is reached through a link", file.string()),
                          "remove the link, or choose another --out"});
  }
  if (isPresent(file) && !isOurs) {
    throw Refusal(
        Failure{fmt::format("`{}` is in the way, and mangala did not generate it", file.string()),
                "move it, or choose another --out"});
  }
}

void removeWithEmptyFolders(const Path& folder, const Path& path) {
  fs::remove(folder / path);
  for (Path parent = path.parent_path(); !parent.empty() && fs::is_empty(folder / parent);
       parent = parent.parent_path()) {
    fs::remove(folder / parent);
  }
}

OutputChanges compareOutput(const Path& folder, const Output& output) {
  OutputChanges changes;
  for (const auto& [target, files] : output) {
    for (const auto& [path, bytes] : files) {
      if (holds(folder / path, bytes)) {
        ++changes.current;
      } else {
        (isPresent(folder / path) ? changes.outdated : changes.missing).push_back(path);
      }
    }
  }
  for (const auto& [path, target] : readManifest(folder)) {
    // Without the notice it is somebody's own file now.
    if (isDropped(output, path, target) && saysItIsGenerated(folder / path)) {
      changes.obsolete.push_back(path);
    }
  }
  return changes;
}

} // namespace

bool isForOutputAlone(const Path& folder, const std::string& target) {
  const Manifest manifest = readManifest(folder);
  if (std::ranges::count(manifest, target, &Manifest::value_type::second) > 0) {
    return true;
  }
  std::error_code ignored;
  return std::ranges::none_of(
      fs::recursive_directory_iterator(folder, ignored), [&](const auto& entry) {
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        // Desktops leave such files in any folder.
        const bool isLitter = path.ends_with(".DS_Store") || path.ends_with("Thumbs.db") ||
                              path == ".gitkeep" || path == ".gitignore" || path == temporaryName;
        return !entry.is_directory() && !isLitter && !manifest.contains(path) &&
               !saysItIsGenerated(entry.path());
      });
}

OutputChanges checkOutput(const Path& folder, const Output& output) {
  const FolderLock lock(folder);
  OutputChanges changes = compareOutput(folder, output);
  // Without its list, obsolete files would go unseen.
  if (!isPresent(folder / manifestName)) {
    changes.missing.emplace_back(manifestName);
  }
  return changes;
}

OutputChanges writeOutput(const Path& folder, const Output& output) {
  makeFolder(folder);
  const FolderLock lock(folder);
  OutputChanges changes = compareOutput(folder, output);
  Manifest manifest = readManifest(folder);
  Names pending = changes.missing;
  pending.insert(pending.end(), changes.outdated.begin(), changes.outdated.end());
  for (const auto& path : pending) {
    refuseForeignFile(folder, path, manifest);
  }

  // New files are listed first and old ones unlisted last, so that an interrupted run loses track
  // of none.
  for (const auto& [target, files] : output) {
    for (const auto& [path, bytes] : files) {
      manifest[path] = target;
    }
  }
  std::error_code ignored;
  fs::remove(folder / temporaryName, ignored);
  writeManifest(folder, manifest);
  for (const auto& path : pending) {
    replaceFile(folder / path, output.at(manifest.at(path)).at(path), folder / temporaryName);
  }
  for (const auto& path : changes.obsolete) {
    removeWithEmptyFolders(folder, path);
  }
  std::erase_if(manifest,
                [&](auto& entry) { return isDropped(output, entry.first, entry.second); });
  writeManifest(folder, manifest);
  return changes;
}

} // namespace mangala
