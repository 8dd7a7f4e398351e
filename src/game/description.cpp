#include "game/description.h"

namespace mangala {

Field endsGameField() {
  return flagField("endsGame", "Play is over");
}

Field resultField() {
  return choiceField("result", {none, "win", "draw", "loss"}, "How the game ended for the mover");
}

std::array<NamedValue, 2> endingFacts(const Position& after, Player player) {
  std::string_view result = none;
  if (after.winner == nobody) {
    result = "draw";
  } else if (after.winner) {
    result = after.winner == player ? "win" : "loss";
  }
  return {{{"endsGame", after.isOver()}, {"result", result}}};
}

} // namespace mangala
