#include "cli/disk/stamps.h"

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

std::set<Path> withSiblings(const Path& file) {
  std::set<Path> files{file};
  addFilesIn(
      file.parent_path(),
      [&](const Path& name) {
        return file.has_extension() && name.extension() == file.extension();
      },
      files);
  return files;
}

} // namespace mangala
