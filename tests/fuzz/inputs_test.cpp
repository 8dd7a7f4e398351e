#include "catch.h"
#include "cli/disk/files.h"
#include "fuzz/targets.h"

namespace mangala::inputs_test {

TEST_CASE("the fuzzers' seeds and findings pass") {
  for (const auto& [name, target] : fuzzTargets()) {
    for (const auto& entry :
         std::filesystem::directory_iterator(MANGALA_TEST_DATA "/fuzz/" + name)) {
      CAPTURE(entry.path().string());
      CHECK_NOTHROW(target(readFile(entry.path())));
    }
  }
}

} // namespace mangala::inputs_test
