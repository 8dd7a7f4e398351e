#include "games/registry.h"

#include "games/sowing/game.h"
#include "games/tictactoe/game.h"
#include "games/trax/game.h"

namespace mangala {

const std::vector<Engine>& engines() {
  static const std::vector<Engine> all{sowing::engine(), tictactoe::engine(), trax::engine()};
  return all;
}

} // namespace mangala
