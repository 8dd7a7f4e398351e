#include "base/checksum.h"
#include "cli/chosen_game.h"
#include "cli/disk/user_files.h"
#include "cli/lock_commands.h"
#include "pack/migrate/old_output.h"

#include <iostream>

namespace mangala {
namespace {

Exit runSchemas(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const Files files = schemasFor(chooseGame(invocation, folder).setup);
  const FolderLock held(folder);
  Files found;
  for (const auto& [path, bytes] : files) {
    if (std::filesystem::is_regular_file(folder / path)) {
      found[path] = readFile(folder / path);
    }
    requireReplaceable(folder / path, [&](std::string_view old) {
      return invocation.has("--overwrite") || isUnedited(old) || isOldSchema(old);
    });
  }
  for (const auto& [path, bytes] : found) {
    if (isOldSchema(bytes)) {
      saveCopy(folder / ".schemas", Path(path).filename().string());
    }
  }
  changeFiles(folder, found, {files.begin(), files.end()});
  std::cout << (folder / ".schemas").string() << ": " << counted(files.size(), "file")
            << " written\n";
  return Exit::ok;
}

} // namespace

Command schemasCommand() {
  return {"schemas",
          "Write the schemas with which an editor checks a pack",
          {{"pack", Parameter::Kind::optional, "The pack's folder (default: this one)"},
           {"--overwrite", Parameter::Kind::flag, "Replace schemas that have been edited"}},
          {"schemas my-game"},
          runSchemas};
}

} // namespace mangala
