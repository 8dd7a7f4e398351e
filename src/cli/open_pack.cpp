#include "cli/open_pack.h"

#include "cli/disk/cache.h"
#include "cli/progress.h"
#include "engine/external/process/launcher.h"

#include <thread>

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
Path chooseFolder(const Invocation& invocation) {
  const Names found = invocation.has("pack") ? Names() : findPacks();
  const auto folder =
      packFolder(fromSystemPath(invocation.text("pack", found.size() == 1 ? found.front() : ".")));
  if (!folder) {
    throw Refusal(Failure{quote(invocation.text("pack", ".")) + " is not a pack",
                          "name the pack's folder first"});
  }
  return *folder;
}

std::string suggestedCheck(const Invocation& invocation, const std::string& root) {
  return "mangala check " + shellWord(printable(root)) +
         (invocation.has("--run-engine") ? " --run-engine" : "");
}

Parameter runEngineParameter() {
  return {"--run-engine", Arity::flag,
          "Run the pack's own engine, if it names one (or set MANGALA_RUN_ENGINE=1)"};
}

Parameter threadsParameter() {
  return {"--threads", Arity::optional,
          "Threads, and copies of your engine, to use (default: one a core)", "N"};
}

Parameter verboseParameter() {
  return {"--verbose", Arity::flag, "Say where the time and the engine's calls went"};
}

Parameter noCacheParameter() {
  return {"--no-cache", Arity::flag,
          "Neither read nor write the cache (or set MANGALA_NO_CACHE=1)"};
}

PackFiles withRunOptions(const Invocation& invocation, PackFiles files) {
  // Any value except `0` turns the cache off, because people also write `true` or `yes`.
  if (const auto off = environmentVariable("MANGALA_NO_CACHE");
      !invocation.has("--no-cache") && (off.empty() || off == "0")) {
    const auto cache = std::make_shared<Cache>(cacheFolder());
    files.cache = cache;
    files.proofs = cache;
  }
  // One proof can need this much memory, and each thread may run a proof.
  constexpr double bytesOfAThread = 400 << 20;
  const int usual = std::min(static_cast<int>(std::thread::hardware_concurrency()),
                             static_cast<int>(memoryHere().usable / bytesOfAThread));
  files.workers = {invocation.number("--threads", 1, 256).value_or(std::max(usual, 1)),
                   stepsOfThisRun()};
  if (invocation.has("--run-engine") || environmentVariable("MANGALA_RUN_ENGINE") == "1") {
    files.connect = [workers = files.workers](const std::string& root, const EngineSource& source) {
      return engineAt(root, source, workers);
    };
  }
  return files;
}

} // namespace mangala
