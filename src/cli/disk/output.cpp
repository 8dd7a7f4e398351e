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
/// Stands in the manifest for the hash of a file that `--watch` rewrites, so that a change does not
/// count as an edit.
constexpr std::string_view unhashedMark = "-";

bool isPresent(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// Writes every new file under a temporary name before any is moved into place. The destructor
/// removes what was not moved, so a failure changes nothing.
class Staging {
public:
  /// Removes temporary files left by a killed run.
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

  void write(const std::string& path, const Stream& write) {
    const Path temporary = folder_ / fmt::format("{}{}", temporaryName, temporaries_.size());
    writeTemporary(folder_ / path, write, temporaries_[path] = temporary);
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

/// The result of comparing the output with a folder.
struct Comparison {
  OutputChanges changes;
  /// The manifest's entry for each file of the output.
  std::map<std::string, Manifest::File> files;
};

/// Compares one file, and stages it if it differs and `staging` is given. A streamed file is
/// produced only once, so it is staged before the result is known.
void compareFile(const Path& folder, const std::string& path, const Output::value_type& target,
                 Staging* staging, Comparison& result) {
  const Emitted& emitted = target.second;
  FileComparison comparison(folder / path);
  std::string hash;
  const Stream write = [&](const Sink& toFile) {
    hash = hashOf([&](const Sink& toHash) {
      emitted.write(path, [&](std::string_view piece) {
        comparison.add(piece);
        toHash(piece);
        toFile(piece);
      });
    });
  };
  if (staging != nullptr && emitted.streams.contains(path)) {
    staging->write(path, write);
  } else {
    write([](std::string_view) {});
  }
  result.files[path] = {target.first, path == emitted.liveFile ? std::string(unhashedMark) : hash};
  if (comparison.isSame()) {
    ++result.changes.current;
    return;
  }
  (isPresent(folder / path) ? result.changes.outdated : result.changes.missing).push_back(path);
  if (staging != nullptr && !staging->has(path)) {
    staging->write(path, [&](const Sink& sink) { emitted.write(path, sink); });
  }
}

/// With `isWhole`, every other generated file in the folder is obsolete, whatever its target.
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
    } else if (!result.files.contains(path) && hasGeneratedNotice(folder / path)) {
      // Only a file that still has the notice is obsolete. Without the notice, someone has taken it
      // over.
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
      !(isFile && (mayOverwrite || manifest.files.contains(path) || hasGeneratedNotice(file)))) {
    throw Refusal(
        Failure{fmt::format("`{}` is in the way, and mangala did not generate it", file.string()),
                isFile ? "move it, choose another --out, or pass --overwrite to replace it"
                       : "move it, or choose another --out"});
  }
}

/// Saves a copy of a file that is about to be replaced or removed, unless it is unchanged since it
/// was generated.
void saveIfEdited(const Path& folder, const std::string& path, const Manifest& manifest,
                  OutputChanges& changes) {
  const std::string hash = manifest.files.contains(path) ? manifest.files.at(path).hash : "";
  const Stream content = [&](const Sink& sink) {
    constexpr std::size_t blockBytes = 1 << 20;
    for (std::size_t at = 0, size = fs::file_size(folder / path); at < size; at += blockBytes) {
      sink(readFile(folder / path, blockBytes, at));
    }
  };
  if (hash.empty()) {
    saveCopy(folder, path);
    ++changes.savedUnchecked;
  } else if (hash != unhashedMark && hash != hashOf(content)) {
    changes.savedEdits[path] = saveCopy(folder, path);
  }
}

Failure holdsOtherOutput(const Path& folder, const std::string& held, const std::string& pack) {
  if (held == severalPacks) {
    return {fmt::format("`{}` holds the output of several packs", folder.string()),
            fmt::format("name them all, or pass `--out {}`", (folder / pack).string())};
  }
  const std::string help = "choose another --out, or pass --overwrite to remove that output";
  const std::string holds =
      fmt::format("`{}` holds the output of the pack {}", folder.string(), quote(held));
  if (pack == severalPacks) {
    return {holds + " alone", help};
  }
  return {holds + ", and this pack is " + quote(pack), help + ", as after a change of `id`"};
}

void removeWithEmptyFolders(const Path& folder, const Path& path) {
  fs::remove(folder / path);
  for (Path parent = path.parent_path(); !parent.empty() && fs::is_empty(folder / parent);
       parent = parent.parent_path()) {
    fs::remove(folder / parent);
  }
}

} // namespace

bool holdsOnlyOutput(const Path& folder, const std::string& target) {
  const Manifest manifest = readManifest(folder);
  if (std::ranges::any_of(manifest.files,
                          [&](auto& file) { return file.second.target == target; })) {
    return true;
  }
  std::error_code ignored;
  return std::ranges::none_of(
      fs::recursive_directory_iterator(folder, ignored), [&](const auto& entry) {
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        // Ignore the files that desktops, Git and this program leave in any folder.
        const bool isClutter = path.ends_with(".DS_Store") || path.ends_with("Thumbs.db") ||
                               path == ".gitkeep" || path == ".gitignore" ||
                               path.starts_with(temporaryName) || path.starts_with(editsFolder);
        return !entry.is_directory() && !isClutter && !manifest.files.contains(path) &&
               !hasGeneratedNotice(entry.path());
      });
}

OutputChanges checkOutput(const Path& folder, const Output& output) {
  const FolderLock lock(folder);
  OutputChanges changes =
      compareOutput(folder, output, readManifest(folder), false, nullptr).changes;
  // A missing manifest is a difference too, because obsolete files could not be detected without
  // it.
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
    throw Refusal(holdsOtherOutput(folder, manifest.pack, pack));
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

  // Add new files to the manifest first and remove old ones last, so that an interrupted run loses
  // track of no file.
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
