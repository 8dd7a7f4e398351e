#include "cli/command.h"
#include "cli/disk/packs.h"
#include "cli/engine_init.h"
#include "cli/open_pack.h"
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
  const Path folder = fromSystemPath(invocation.text("dir"));
  if (folder.empty()) {
    throw Refusal("the folder's name is empty");
  }
  if (invocation.has("--engine") || invocation.has("command")) {
    if (isExternal || invocation.has("--from") ||
        invocation.has("--engine") == invocation.has("command")) {
      throw Refusal("give only one of --engine, a command after `--`, --from and --own-engine");
    }
    return initFromEngine(invocation, folder);
  }
  if (invocation.has("--grid")) {
    throw Refusal("--grid goes with --engine, or with a command after `--`");
  }
  const PackFiles pack =
      isExternal ? starterPack() : builtInPack(invocation.text("--from", defaultPack));
  Diagnostics ignored;
  Files files = pack.files;
  files.merge(schemasFor(loadSetup(pack, ignored)));
  requireRoomForPack(folder, namesOf(files, [](auto& file) { return file.first; }));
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
      "Draft a pack from your engine, or copy a built-in pack",
      {{"dir", Arity::required, "The new pack's folder"},
       {"command", Arity::optionalRest,
        "After `--`: an adapter in any language, to run and draft a pack from"},
       {"--engine", Arity::optional,
        "A JavaScript or TypeScript adapter, or a boardgame.io game, to draft a pack from", "FILE"},
       {"--grid", Arity::optional, "The columns and rows that `getPieces` fills (default: a guess)",
        "7x6"},
       {"--from", Arity::optional, "The game to copy (default: " + std::string(defaultPack) + ")",
        "NAME", builtInPackNames()},
       {"--own-engine", Arity::flag,
        "Write a small game with an engine in JavaScript, to replace with yours"},
       threadsParameter()},
      {"init my-game", "init my-game --engine adapter.mjs", "init my-game -- python3 adapter.py",
       "init my-game --from " + builtInPackNames().front(), "init --own-engine my-game"},
      runInit};
}

} // namespace mangala
