#include "games/tictactoe/vocabulary.h"

#include <algorithm>

namespace mangala::tictactoe {

using namespace std::string_view_literals;

Vocabulary makeVocabulary() {
  const auto wins = is("result", "win"sv);
  const auto blocks = allOf({is("blocks", true), negation(wins)});
  // A threat is worth nothing if the opponent wins first.
  const auto isSafe = is("opponentThreats", 0);
  const auto forks = allOf({is("fork", true), isSafe});
  return {
      .facts = withEndingFields({
          flagField("blocks", "The opponent would have won on this cell"),
          numberField("threats", 0, cellCount, "Cells on which the mover could win next"),
          flagField("fork", "The mover now has two such cells or more"),
          numberField("opponentThreats", 0, cellCount, "Cells on which the opponent can win next"),
          choiceField("place", {"centre", "corner", "edge"}, "The kind of cell played"),
          textOnly(numberField("cellNumber", 1, cellCount, "The cell played, from 1")),
      }),
      .constants = {{"cells", cellCount}, {"lineLength", 3}, {"forkThreats", 2}},
      .explanations = {{"Mark", {}},
                       {"Block", blocks},
                       {"Threat", allOf({is("threats", 1), isSafe})},
                       {"Fork", forks},
                       {"Danger", atLeast("opponentThreats", 1)},
                       {"Win", wins},
                       {"Draw", is("result", "draw"sv)}},
      .hints = {{"Win", wins}, {"Block", blocks}, {"Fork", forks}},
      .labels = {{"BoardSquare",
                  {numberField("cellNumber", 1, cellCount, ""),
                   choiceField("mark", {none, "x", "o"}, "")}}},
  };
}

Values factsOf(const Position& before, int cell, const Position& after) {
  const auto threatCount = [&](Player player) {
    return after.isOver() ? 0 : static_cast<int>(threats(after.state, player).size());
  };
  const Player other = opponent(before.mover);
  const auto rim = cell % 2 == 0 ? "corner"sv : "edge"sv;
  return {
      {"blocks", std::ranges::count(threats(before.state, other), cell) == 1},
      {"threats", threatCount(before.mover)},
      {"fork", threatCount(before.mover) >= 2},
      {"opponentThreats", threatCount(other)},
      {"place", cell == cellCount / 2 ? "centre"sv : rim},
      {"cellNumber", cell + 1},
  };
}

} // namespace mangala::tictactoe
