#include "cli/run_options.h"

#include "cli/disk/cache.h"
#include "cli/progress.h"
#include "engine/external/process/launcher.h"

#include <thread>

namespace mangala {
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
  if (invocation.has("--run-engine") || variable("MANGALA_RUN_ENGINE") == "1") {
    files.connect = engineAt;
  }
  // Whoever writes `true` or `yes` there must not be left with a cache.
  if (const auto off = variable("MANGALA_NO_CACHE");
      !invocation.has("--no-cache") && (off.empty() || off == "0")) {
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

} // namespace mangala
