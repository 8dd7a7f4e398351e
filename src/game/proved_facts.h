#pragma once

#include "game/condition.h"

namespace mangala {

/// Facts of every game that take a search. An outcome has them only where a task tests them.
inline std::vector<Field> provedFields() {
  return {flagField("best", "No move is better under perfect play"),
          choiceField("perfectPlay", {"win", "draw", "loss"},
                      "The mover's result under perfect play from here")};
}

} // namespace mangala
