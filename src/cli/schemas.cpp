#include "cli/chosen_game.h"
#include "cli/stored_pack.h"
#include "pack/pack.h"

#include <iostream>

namespace mangala {
namespace {

Exit runSchemas(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const Files files = schemasFor(chooseGame(invocation, folder).setup);
  for (const auto& [path, bytes] : files) {
    writeFile(folder / path, bytes);
  }
  std::cout << (folder / ".schemas").string() << ": " << counted(files.size(), "file")
            << " written\n";
  return Exit::fine;
}

} // namespace

Command schemasCommand() {
  return {"schemas",
          "Write the schemas with which an editor checks a pack",
          {{"pack", Parameter::Kind::optional, "The pack's folder (default: this one)"}},
          {"schemas my-game"},
          runSchemas};
}

} // namespace mangala
