#include "cli/opened_pack.h"

#include "cli/progress.h"
#include "disk/cache.h"
#include "process/launcher.h"

#include <cstdlib>
#include <thread>

namespace mangala {
namespace {

bool isAskedFor(const Invocation& invocation, const std::string& flag, const char* variable) {
  const char* value = std::getenv(variable);
  return invocation.has(flag) || (value != nullptr && trim(value) == "1");
}

} // namespace

Parameter runEngineParameter() {
  return {"--run-engine", Parameter::Kind::flag,
          "Run the pack's own engine, if it names one (or set MANGALA_RUN_ENGINE=1)"};
}

Parameter threadsParameter() {
  return {"--threads", Parameter::Kind::optional, "Threads to use (default: one a core)", "N"};
}

Parameter noCacheParameter() {
  return {"--no-cache", Parameter::Kind::flag,
          "Neither read nor write the cache (or set MANGALA_NO_CACHE=1)"};
}

PackFiles withMeans(const Invocation& invocation, PackFiles files) {
  if (isAskedFor(invocation, "--run-engine", "MANGALA_RUN_ENGINE")) {
    files.connect = engineAt;
  }
  if (!isAskedFor(invocation, "--no-cache", "MANGALA_NO_CACHE")) {
    const auto cache = std::make_shared<Cache>(cacheFolder());
    files.cache = cache;
    files.proofs = cache;
  }
  // Each may make a proof that needs so much.
  constexpr double bytesOfAThread = 400 << 20;
  const int usual = std::min(static_cast<int>(std::thread::hardware_concurrency()),
                             static_cast<int>(memoryHere().usable / bytesOfAThread));
  files.workers = {invocation.number("--threads", 1, 256).value_or(std::max(usual, 1)),
                   progressLine()};
  return files;
}

PackFiles openPack(const Invocation& invocation, const std::string& pathOrName) {
  return withMeans(invocation, openPack(pathOrName));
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
