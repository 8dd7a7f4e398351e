#include "fuzz/targets.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* name = std::getenv("FUZZ_TARGET");
  static const auto target = mangala::fuzzTargets().at(name != nullptr ? name : "pack");
  target({data, size});
  return 0;
}
