#include "disk/output.h"

#include "core/notice.h"
#include "core/result.h"
#include "disk/file_comparison.h"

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
  return output.contains(target) && !output.at(target).files.contains(path);
}

/// Files with tails are written as they are made, beside their places. What is not moved into
/// place is removed, so a failure on the way changes nothing.
class Staging {
public:
  /// Removes what a run that was killed has left.
  explicit Staging(Path folder) : folder_(std::move(folder)) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
      if (entry.path().filename().string().starts_with(temporaryName)) {
        fs::remove(entry.path(), ignored);
      }
    }
  }
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    for (const auto& [path, temporary] : temporaries_) {
      fs::remove(temporary, ignored);
    }
  }

  void write(const std::string& path, const Tail& pour) {
    const Path temporary = folder_ / fmt::format("{}{}", temporaryName, temporaries_.size());
    writeTemporary(folder_ / path, pour, temporaries_[path] = temporary);
  }

  /// False if the file is not staged.
  bool place(const std::string& path) const {
    const bool isStaged = temporaries_.contains(path);
    if (isStaged) {
      makeFolder((folder_ / path).parent_path());
      moveIntoPlace(folder_ / path, temporaries_.at(path));
    }
    return isStaged;
  }

private:
  Path folder_;
  std::map<std::string, Path> temporaries_;
};

bool holds(const Path& folder, const std::string& path, const Emitted& emitted, Staging* staging) {
  FileComparison comparison(folder / path);
  const Tail pour = [&](const Sink& sink) {
    emitted.pour(path, [&](std::string_view piece) {
      comparison.add(piece);
      sink(piece);
    });
  };
  if (staging != nullptr && emitted.tails.contains(path)) {
    staging->write(path, pour);
  } else {
    pour([](std::string_view) {});
  }
  return comparison.isSame();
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

OutputChanges compareOutput(const Path& folder, const Output& output, Staging* staging) {
  OutputChanges changes;
  for (const auto& [target, emitted] : output) {
    for (const auto& [path, bytes] : emitted.files) {
      if (holds(folder, path, emitted, staging)) {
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
                              path == ".gitkeep" || path == ".gitignore" ||
                              path.starts_with(temporaryName);
        return !entry.is_directory() && !isLitter && !manifest.contains(path) &&
               !saysItIsGenerated(entry.path());
      });
}

OutputChanges checkOutput(const Path& folder, const Output& output) {
  const FolderLock lock(folder);
  OutputChanges changes = compareOutput(folder, output, nullptr);
  // Without its list, obsolete files would go unseen.
  if (!isPresent(folder / manifestName)) {
    changes.missing.emplace_back(manifestName);
  }
  return changes;
}

OutputChanges writeOutput(const Path& folder, const Output& output) {
  makeFolder(folder);
  const FolderLock lock(folder);
  Staging staging(folder);
  OutputChanges changes = compareOutput(folder, output, &staging);
  Manifest manifest = readManifest(folder);
  Names pending = changes.missing;
  pending.insert(pending.end(), changes.outdated.begin(), changes.outdated.end());
  for (const auto& path : pending) {
    refuseForeignFile(folder, path, manifest);
  }

  // New files are listed first and old ones unlisted last, so that an interrupted run loses track
  // of none.
  for (const auto& [target, emitted] : output) {
    for (const auto& [path, bytes] : emitted.files) {
      manifest[path] = target;
    }
  }
  writeManifest(folder, manifest);
  for (const auto& path : pending) {
    if (!staging.place(path)) {
      replaceFile(folder / path, output.at(manifest.at(path)).files.at(path),
                  folder / temporaryName);
    }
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
