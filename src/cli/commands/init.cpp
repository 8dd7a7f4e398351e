#include "cli/command.h"
#include "cli/disk/packs.h"
#include "games/registry.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

/// The starter pack, plus the type declarations for its engine module.
PackFiles starterPack() {
  PackFiles pack{"", embeddedFiles("docs/examples/starter")};
  pack.files["mangala.d.ts"] = embeddedFiles("src/client/api").at("engine_interface.ts");
  return pack;
}

Exit runInit(const Invocation& invocation) {
  const bool isExternal = invocation.has("--own-engine");
  if (isExternal && invocation.has("--from")) {
    throw Refusal(Failure{"--own-engine does not go with --from",
                          "copy that pack, then write `engine: { module: FILE, like: ENGINE }`"});
  }
  const PackFiles pack =
      isExternal ? starterPack() : builtInPack(invocation.text("--from", defaultPack));
  const Path folder = fromSystemPath(invocation.text("dir"));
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
  if (isExternal) {
    std::cout << fmt::format("Wrote a small game to {0}. Put your own rules in {1}, then run\n"
                             "  mangala check {0} --run-engine\n",
                             folder.string(), (folder / "engine.mjs").string());
    return Exit::ok;
  }
  std::cout << fmt::format(
      "Copied {0} to {1}. Give it an `id` of its own in {2}, edit the rules and texts, then run\n"
      "  mangala check {1}\n",
      pack.root, folder.string(), (folder / "game.yaml").string());
  return Exit::ok;
}

} // namespace

Command initCommand() {
  return {
      "init",
      "Copy a built-in pack to start from",
      {{"dir", Parameter::Kind::required, "The new pack's folder"},
       {"--from", Parameter::Kind::optional,
        "The game to copy (default: " + std::string(defaultPack) + ")", "NAME", builtInPackNames()},
       {"--own-engine", Parameter::Kind::flag,
        "Write a small game with an engine in JavaScript, to replace with yours"}},
      {"init my-game", "init my-game --from " + builtInPackNames().front(),
       "init --own-engine my-game"},
      runInit};
}

} // namespace mangala
