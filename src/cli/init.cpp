#include "cli/command.h"
#include "disk/packs.h"
#include "games/registry.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runInit(const Invocation& invocation) {
  const PackFiles pack = builtInPack(invocation.text("--from", defaultPack));
  const Path folder = invocation.text("dir");
  if (folder.empty()) {
    throw Refusal("the folder's name is empty");
  }
  if (packFolder(folder)) {
    throw Refusal(Failure{quote(folder.string()) + " already holds a pack", "choose a new folder"});
  }
  Diagnostics ignored;
  Files files = pack.files;
  files.merge(schemasFor(loadSetup(pack, ignored)));
  for (const auto& [path, bytes] : files) {
    if (std::filesystem::exists(std::filesystem::symlink_status(folder / path))) {
      throw Refusal(
          Failure{quote((folder / path).string()) + " exists already", "choose a new folder"});
    }
  }
  createFiles(folder, files);
  std::cout << fmt::format(
      "Copied {0} to {1}. Give it an `id` of its own in {2}, edit the rules and texts, then run\n"
      "  mangala check {1}\n",
      pack.root, folder.string(), (folder / "game.yaml").string());
  return Exit::fine;
}

} // namespace

Command initCommand() {
  return {"init",
          "Copy a built-in pack to start from",
          {{"dir", Parameter::Kind::required, "The new pack's folder"},
           {"--from", Parameter::Kind::optional,
            "The game to copy (default: " + std::string(defaultPack) + ")", "NAME",
            builtInPackNames()}},
          {"init my-game", "init my-game --from " + builtInPackNames().front()},
          runInit};
}

} // namespace mangala
