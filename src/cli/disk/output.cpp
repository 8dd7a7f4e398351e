#include "cli/disk/output.h"

#include "base/result.h"
#include "cli/disk/file_comparison.h"
#include "cli/disk/manifest.h"
#include "cli/disk/user_files.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryName = ".mangala-partial";
/// In place of the hash of a file whose changes are nobody's edits.
constexpr std::string_view anyHash = "-";

bool isPresent(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// Every new file is written under a temporary name before any is moved into place. What is not
/// moved is removed, so a failure on the way changes nothing.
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

  bool has(const std::string& path) const { return temporaries_.contains(path); }

  void place(const std::string& path) const {
    makeFolder((folder_ / path).parent_path());
    moveIntoPlace(folder_ / path, temporaries_.at(path));
  }

private:
  Path folder_;
  std::map<std::string, Path> temporaries_;
};

/// One output against one folder.
struct Comparison {
  OutputChanges changes;
  /// The entry of each file of the output.
  std::map<std::string, Manifest::File> files;
};

/// With `staging`, each file that differs is staged. A file with a tail is made only once, so it is
/// staged whether or not it turns out to differ.
void compareFile(const Path& folder, const std::string& path, const Output::value_type& target,
                 Staging* staging, Comparison& result) {
  const Emitted& emitted = target.second;
  FileComparison comparison(folder / path);
  std::string hash;
  const Tail pour = [&](const Sink& toFile) {
    hash = hashOf([&](const Sink& toHash) {
      emitted.pour(path, [&](std::string_view piece) {
        comparison.add(piece);
        toHash(piece);
        toFile(piece);
      });
    });
  };
  if (staging != nullptr && emitted.tails.contains(path)) {
    staging->write(path, pour);
  } else {
    pour([](std::string_view) {});
  }
  result.files[path] = {target.first, path == emitted.liveFile ? std::string(anyHash) : hash};
  if (comparison.isSame()) {
    ++result.changes.current;
    return;
  }
  (isPresent(folder / path) ? result.changes.outdated : result.changes.missing).push_back(path);
  if (staging != nullptr && !staging->has(path)) {
    staging->write(path, [&](const Sink& sink) { emitted.pour(path, sink); });
  }
}

/// `isWhole` says that the output is all that the folder should hold, whatever its targets.
Comparison compareOutput(const Path& folder, const Output& output, const Manifest& manifest,
                         bool isWhole, Staging* staging) {
  Comparison result;
  for (const auto& target : output) {
    for (const auto& [path, bytes] : target.second.files) {
      compareFile(folder, path, target, staging, result);
    }
  }
  for (const auto& [path, file] : manifest.files) {
    if (!result.files.contains(path) && !isWhole && !output.contains(file.target)) {
      result.files[path] = file;
    } else if (!result.files.contains(path) && saysItIsGenerated(folder / path)) {
      // Without the notice it would be somebody's own file now.
      result.changes.obsolete.push_back(path);
    }
  }
  return result;
}

void refuseForeignFile(const Path& folder, const std::string& path, const Manifest& manifest,
                       bool mayOverwrite) {
  const Path file = folder / path;
  if (!staysInside(folder, path)) {
    throw Refusal(Failure{fmt::format("`{}` is reached through a link", file.string()),
                          "remove the link, or choose another --out"});
  }
  const bool isFile = fs::is_regular_file(file);
  if (isPresent(file) &&
      !(isFile && (mayOverwrite || manifest.files.contains(path) || saysItIsGenerated(file)))) {
    throw Refusal(
        Failure{fmt::format("`{}` is in the way, and mangala did not generate it", file.string()),
                isFile ? "move it, choose another --out, or pass --overwrite to replace it"
                       : "move it, or choose another --out"});
  }
}

/// Saves a copy of a file that is about to be replaced or removed, unless it is as it was
/// generated.
void saveIfEdited(const Path& folder, const std::string& path, const Manifest& manifest,
                  OutputChanges& changes) {
  const std::string hash = manifest.files.contains(path) ? manifest.files.at(path).hash : "";
  const Tail content = [&](const Sink& sink) {
    constexpr std::size_t blockBytes = 1 << 20;
    for (std::size_t at = 0, size = fs::file_size(folder / path); at < size; at += blockBytes) {
      sink(readFile(folder / path, blockBytes, at));
    }
  };
  if (hash.empty()) {
    saveCopy(folder, path);
    ++changes.savedUnchecked;
  } else if (hash != anyHash && hash != hashOf(content)) {
    changes.savedEdits[path] = saveCopy(folder, path);
  }
}

void removeWithEmptyFolders(const Path& folder, const Path& path) {
  fs::remove(folder / path);
  for (Path parent = path.parent_path(); !parent.empty() && fs::is_empty(folder / parent);
       parent = parent.parent_path()) {
    fs::remove(folder / parent);
  }
}

} // namespace

bool isForOutputAlone(const Path& folder, const std::string& target) {
  const Manifest manifest = readManifest(folder);
  if (std::ranges::any_of(manifest.files,
                          [&](auto& file) { return file.second.target == target; })) {
    return true;
  }
  std::error_code ignored;
  return std::ranges::none_of(
      fs::recursive_directory_iterator(folder, ignored), [&](const auto& entry) {
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        // Desktops leave such files in any folder.
        const bool isLitter = path.ends_with(".DS_Store") || path.ends_with("Thumbs.db") ||
                              path == ".gitkeep" || path == ".gitignore" ||
                              path.starts_with(temporaryName) || path.starts_with(editsFolder);
        return !entry.is_directory() && !isLitter && !manifest.files.contains(path) &&
               !saysItIsGenerated(entry.path());
      });
}

OutputChanges checkOutput(const Path& folder, const Output& output) {
  const FolderLock lock(folder);
  OutputChanges changes =
      compareOutput(folder, output, readManifest(folder), false, nullptr).changes;
  // Without its list, obsolete files would go unseen.
  if (!isPresent(folder / manifestName)) {
    changes.missing.emplace_back(manifestName);
  }
  return changes;
}

OutputChanges writeOutput(const Path& folder, const std::string& pack, const Output& output,
                          bool mayOverwrite) {
  makeFolder(folder);
  const FolderLock lock(folder);
  Manifest manifest = readManifest(folder);
  const bool isOfAnotherPack = !pack.empty() && !manifest.pack.empty() && manifest.pack != pack;
  if (isOfAnotherPack && !mayOverwrite) {
    throw Refusal(Failure{fmt::format("`{}` holds the output of the pack {}, and this pack is {}",
                                      folder.string(), quote(manifest.pack), quote(pack)),
                          "choose another --out, or pass --overwrite to remove that output, as "
                          "after a change of `id`"});
  }
  Staging staging(folder);
  auto [changes, files] = compareOutput(folder, output, manifest, isOfAnotherPack, &staging);
  Names pending = changes.missing;
  pending.insert(pending.end(), changes.outdated.begin(), changes.outdated.end());
  for (const auto& path : pending) {
    refuseForeignFile(folder, path, manifest, mayOverwrite);
  }
  for (const Names* paths : {&changes.outdated, &changes.obsolete}) {
    for (const auto& path : *paths) {
      saveIfEdited(folder, path, manifest, changes);
    }
  }

  // New files are listed first and old ones unlisted last, so that an interrupted run loses track
  // of none.
  for (const auto& path : changes.missing) {
    manifest.files[path] = files.at(path);
  }
  manifest.pack = manifest.pack.empty() ? pack : manifest.pack;
  writeManifest(folder, manifest, folder / temporaryName);
  for (const auto& path : pending) {
    staging.place(path);
  }
  for (const auto& path : changes.obsolete) {
    removeWithEmptyFolders(folder, path);
  }
  writeManifest(folder, {pack.empty() ? manifest.pack : pack, files}, folder / temporaryName);
  return std::move(changes);
}

} // namespace mangala
