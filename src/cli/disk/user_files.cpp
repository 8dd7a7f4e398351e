#include "cli/disk/user_files.h"

#include "base/result.h"

#include <algorithm>
#include <fmt/format.h>
#include <list>

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Follows a chain of symbolic links to its end, even if no file exists there yet.
Path targetOf(Path path) {
  constexpr int mostLinks = 40;
  for (int links = 0; links < mostLinks && fs::is_symlink(path); ++links) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void requireRegular(const Path& path) {
  if (fs::exists(path) && !fs::is_regular_file(path)) {
    throw Refusal("cannot write `" + path.string() + "`: it is not a regular file");
  }
}

/// Writes a file's new contents to a temporary file next to it. The file itself does not change
/// until `commit`.
class PendingWrite {
public:
  /// Set `hasEarlierWrite` if another write to the same file is pending. `bytes` must outlive this
  /// object.
  PendingWrite(const Path& path, std::string_view bytes, bool hasEarlierWrite)
      : target_(targetOf(path)), temporary_(temporaryFor(hasEarlierWrite)), bytes_(bytes) {
    requireRegular(path);
    // A killed run may have left either temporary file behind.
    std::error_code ignored;
    fs::remove(temporary_, ignored);
    fs::remove(temporaryFor(true), ignored);
    makeFolder(target_.parent_path());
    writeTemporary(target_, [&](const Sink& sink) { sink(bytes); }, temporary_);
  }
  PendingWrite(const PendingWrite&) = delete;
  PendingWrite& operator=(const PendingWrite&) = delete;
  ~PendingWrite() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
  }

  void commit() const {
    if (!fs::exists(target_) || fs::hard_link_count(target_) == 1) {
      moveIntoPlace(target_, temporary_);
      return;
    }
    // The file has other hard links, and a rename would break them, so write in place. The
    // temporary file has shown that there is room.
    fs::remove(temporary_);
    writeFile(target_, bytes_);
  }

private:
  Path temporaryFor(bool hasEarlierWrite) const {
    return target_.parent_path() /
           ("." + target_.filename().string() + (hasEarlierWrite ? ".partial2" : ".partial"));
  }

  Path target_;
  Path temporary_;
  std::string_view bytes_;
};

bool isAsRead(const Path& folder, const Files& asRead, const std::string& name) {
  const auto old = asRead.find(name);
  if (!fs::exists(folder / name) || old == asRead.end()) {
    return !fs::exists(folder / name) && old == asRead.end();
  }
  return readFile(folder / name) == old->second;
}

} // namespace

void rewriteFile(const Path& path, std::string_view bytes) {
  PendingWrite(path, bytes, false).commit();
}

void requireReplaceable(const Path& path, const std::function<bool(std::string_view)>& isOurs) {
  constexpr std::size_t mostOfOurs = std::size_t{64} << 20;
  requireRegular(path);
  if (fs::exists(path) && !fs::is_empty(path) && !isOurs(readFile(path, mostOfOurs))) {
    throw Refusal(Failure{"`" + path.string() + "` exists, and may hold someone's work",
                          "move it away, or pass --overwrite to replace it"});
  }
}

std::string saveCopy(const Path& folder, const std::string& path) {
  // End the copy's name with a number, so that no compiler or web server mistakes it for the
  // original.
  std::string copy;
  for (int number = 1; copy.empty() || fs::exists(fs::symlink_status(folder / copy)); ++number) {
    copy = fmt::format("{}{}.{}", editsFolder, path, number);
  }
  Files files{{copy, readFile(folder / path)}};
  if (!fs::exists(folder / editsFolder)) {
    files[std::string(editsFolder) + ".gitignore"] = "*\n";
  }
  createFiles(folder, files);
  return copy;
}

void changeFiles(const Path& folder, const Files& asRead, const std::vector<FileChange>& changes) {
  std::list<PendingWrite> writes;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const bool hasEarlierWrite =
        std::ranges::count(changes.begin(), change, change->first, &FileChange::first) > 0;
    writes.emplace_back(folder / change->first, change->second, hasEarlierWrite);
  }
  for (const auto& [name, bytes] : changes) {
    if (!isAsRead(folder, asRead, name)) {
      throw Refusal(Failure{"`" + (folder / name).lexically_normal().string() +
                                "` was changed while mangala was running, so nothing was written",
                            "run the command again"});
    }
  }
  std::ranges::for_each(writes, &PendingWrite::commit);
}

} // namespace mangala
