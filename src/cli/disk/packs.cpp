#include "cli/disk/packs.h"

#include "pack/pack_file.h"
#include "pack/yaml/limits.h"

#include <algorithm>

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// Either file is enough, so that a pack that has lost the other one gets an error instead of being
/// skipped.
bool isPack(const Path& folder) {
  std::error_code ignored;
  return std::ranges::any_of(Names{"game.yaml", "game.yml", "rules.yaml", "rules.yml"},
                             [&](auto& name) { return fs::exists(folder / name, ignored); });
}

/// Lets the pack read the files that its options and its look name. An absolute path, as `--set`
/// gives, is used as it is.
PackFiles onDisk(PackFiles pack, const Path& folder) {
  pack.readOther = [folder](const std::string& name) {
    return readFile(folder / name, limits::namedFileBytes + 1);
  };
  pack.isInside = [folder](const std::string& name) {
    std::error_code error;
    const Path top = fs::canonical(folder / ".", error);
    const Path file = fs::weakly_canonical(top / name, error);
    // A path that cannot be followed cannot be read either, and reading it says why.
    return error || std::ranges::mismatch(top, file).in1 == top.end();
  };
  return pack;
}

PackFiles readPack(const Path& folder) {
  PackFiles pack = onDisk({folder.generic_string(), {}}, folder);
  for (const std::string prefix : {"", "texts/"}) {
    if (!fs::is_directory(folder / prefix)) {
      continue;
    }
    for (const auto& entry : fs::directory_iterator(folder / prefix)) {
      const std::string name = entry.path().filename().string();
      // Skip hidden files, because editors leave backups and broken links next to the file being
      // edited.
      if (yamlStem(name) && !name.starts_with('.')) {
        pack.files[prefix + name] = readFile(entry.path(), limits::fileBytes + 1);
      } else if (prefix + name == lockFileName) {
        pack.files[name] = readFile(entry.path(), limits::lockBytes + 1);
      } else if (prefix + name == rulesLockFileName) {
        pack.files[name] = readFile(entry.path(), limits::rulesLockBytes + 1);
      }
    }
  }
  return pack;
}

bool hasGameFile(const Path& folder) {
  std::error_code ignored;
  return fs::exists(folder / "game.yaml", ignored);
}

Names foldersIn(const Path& parent, bool (*isWanted)(const Path&)) {
  Names folders;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(parent, ignored)) {
    if (isWanted(entry.path())) {
      folders.push_back(entry.path().lexically_normal().generic_string());
    }
  }
  std::ranges::sort(folders);
  return folders;
}

} // namespace

Names builtInPackNames() {
  Names names;
  for (const auto& [path, bytes] : embeddedFiles("content", "/game.yaml")) {
    names.push_back(path.substr(0, path.find('/')));
  }
  return names;
}

PackFiles builtInPack(const std::string& name) {
  const Names names = builtInPackNames();
  if (std::ranges::count(names, name) == 0) {
    throw Refusal(Failure{"there is no pack or built-in game " + quote(name),
                          suggest(name, names, "built-in games")});
  }
  return onDisk({name, embeddedFiles("content/" + name)}, "");
}

std::optional<Path> packFolder(const Path& path) {
  const auto tidy = [](const Path& folder) {
    const Path normal = (folder / ".").lexically_normal();
    return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
  };
  std::error_code ignored;
  Path folder = path;
  if (fs::is_regular_file(path, ignored) && yamlStem(path.string())) {
    folder = path.parent_path();
    folder = isPack(folder) ? folder : folder / "..";
  }
  return !path.empty() && isPack(folder) ? std::optional(tidy(folder)) : std::nullopt;
}

PackFiles openPack(const std::string& pathOrName) {
  if (const auto folder = packFolder(fromSystemPath(pathOrName))) {
    return readPack(*folder);
  }
  std::error_code ignored;
  if (fs::exists(pathOrName, ignored) && std::ranges::count(builtInPackNames(), pathOrName) == 0) {
    throw Refusal(
        Failure{quote(pathOrName) + " is not a pack", "a pack is a folder with a game.yaml"});
  }
  return builtInPack(pathOrName);
}

Names findPacks() {
  if (isPack(".")) {
    return {"."};
  }
  const Names underContent = foldersIn("content", isPack);
  // Require game.yaml here, because a rules.yaml in one of an app's folders could be anything.
  return !underContent.empty() ? underContent : foldersIn(".", hasGameFile);
}

} // namespace mangala
