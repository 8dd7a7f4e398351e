#include "cli/opened_pack.h"

#include "process/launcher.h"

#include <cstdlib>

namespace mangala {

Parameter runEngineParameter() {
  return {"--run-engine", Parameter::Kind::flag,
          "Run the pack's own engine, if it names one (or set MANGALA_RUN_ENGINE=1)"};
}

PackFiles openPack(const Invocation& invocation, const std::string& pathOrName) {
  PackFiles files = openPack(pathOrName);
  const char* allowed = std::getenv("MANGALA_RUN_ENGINE");
  if (invocation.has("--run-engine") || (allowed != nullptr && trim(allowed) == "1")) {
    files.connect = engineAt;
  }
  return files;
}

Names packsHere() {
  Names packs = findPacks();
  if (packs.empty()) {
    throw Refusal(Failure{"there is no pack here, under content/ or one folder down",
                          "name a pack's folder, or start one with `mangala init DIR`"});
  }
  return packs;
}

} // namespace mangala
