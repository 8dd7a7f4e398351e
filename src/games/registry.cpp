#include "games/registry.h"

namespace mangala {

#define ENGINE(name)                                                                               \
  namespace name {                                                                                 \
  Engine engine();                                                                                 \
  }
#include "games/registry.def"
#undef ENGINE

const std::vector<Engine>& engines() {
  static const std::vector<Engine> all{
#define ENGINE(name) name::engine(),
#include "games/registry.def"
#undef ENGINE
  };
  return all;
}

} // namespace mangala
