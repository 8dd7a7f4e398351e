#include "games/registry.h"

namespace mangala {

#define ENGINE(name)                                                                               \
  namespace name {                                                                                 \
  Engine engine(const FileReader& files);                                                          \
  }
#include "games/registry.def"
#undef ENGINE

std::vector<Engine> enginesReading(const FileReader& files) {
  return {
#define ENGINE(name) name::engine(files),
#include "games/registry.def"
#undef ENGINE
  };
}

const std::vector<Engine>& engines() {
  static const std::vector<Engine> all = enginesReading({});
  return all;
}

} // namespace mangala
