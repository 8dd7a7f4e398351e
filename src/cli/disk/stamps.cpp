#include "cli/disk/stamps.h"

#include "cli/disk/manifest.h"
#include "pack/pack_file.h"

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Skips hidden files, because editors leave them next to the file being edited.
template <class Wanted>
void addFilesIn(const Path& folder, const Wanted& isWanted, std::set<Path>& files) {
  std::error_code ignored;
  for (fs::directory_iterator entry(folder, ignored); entry != fs::directory_iterator();
       entry.increment(ignored)) {
    if (const Path name = entry->path().filename();
        !name.string().starts_with('.') && isWanted(name)) {
      files.insert(entry->path());
    }
  }
}

} // namespace

Stamps stampsOf(const std::set<Path>& files) {
  Stamps stamps;
  for (const Path& file : files) {
    std::error_code error;
    if (const auto size = fs::file_size(file, error); !error) {
      stamps[file] = {size, fs::last_write_time(file, error)};
    }
  }
  return stamps;
}

std::set<Path> filesOfPack(const Path& folder) {
  std::set<Path> files{folder / lockFileName, folder / rulesLockFileName};
  for (const Path& each : {folder, folder / "texts"}) {
    addFilesIn(each, [](const Path& name) { return yamlStem(name.string()).has_value(); }, files);
  }
  return files;
}

std::set<Path> filesUnder(const Path& top, const std::set<Path>& extensions, int depth) {
  std::set<Path> files;
  std::set<Path> folders{top};
  for (int level = 0; level <= depth; ++level) {
    for (const Path& folder : std::exchange(folders, {})) {
      const auto isWanted = [&](const Path& name) {
        // Skip installed packages, which are many, and our own output, which each run changes.
        if (std::error_code ignored; level < depth && name != "node_modules" &&
                                     fs::is_directory(folder / name, ignored) &&
                                     !fs::exists(folder / name / manifestName, ignored)) {
          folders.insert(folder / name);
        }
        return name.has_extension() && extensions.contains(name.extension());
      };
      addFilesIn(folder, isWanted, files);
    }
  }
  return files;
}

std::set<Path> filesLike(const Path& file, int depth) {
  std::set<Path> files = filesUnder(file.parent_path(), {file.extension()}, depth);
  files.insert(file);
  return files;
}

} // namespace mangala
