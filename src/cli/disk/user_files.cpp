#include "cli/disk/user_files.h"

#include "base/result.h"

#include <algorithm>
#include <fmt/format.h>
#include <list>

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Where a chain of links ends, whether or not anything is there yet.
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

/// A file's new bytes, written beside it. Until `commit`, the file itself is untouched.
class PendingWrite {
public:
  /// `isSecond` is for a file that has one pending write already. The bytes must outlive this.
  PendingWrite(const Path& path, std::string_view bytes, bool isSecond)
      : target_(targetOf(path)), temporary_(temporaryFor(isSecond)), bytes_(bytes) {
    requireRegular(path);
    // A run that was killed may have left either.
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
    // A rename would part the file from its other names. The temporary proved that there is room.
    fs::remove(temporary_);
    writeFile(target_, bytes_);
  }

private:
  Path temporaryFor(bool isSecond) const {
    return target_.parent_path() /
           ("." + target_.filename().string() + (isSecond ? ".partial2" : ".partial"));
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
  // With a number for an ending, no compiler or web server takes the copy for the file.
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
    const bool isSecond =
        std::ranges::count(changes.begin(), change, change->first, &FileChange::first) > 0;
    writes.emplace_back(folder / change->first, change->second, isSecond);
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
