#include "cli/open_pack.h"

namespace mangala {

PackFiles openPack(const Invocation& invocation, const std::string& pathOrName) {
  return withRunOptions(invocation, openPack(pathOrName));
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
