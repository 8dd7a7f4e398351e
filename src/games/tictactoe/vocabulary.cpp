#include "games/tictactoe/vocabulary.h"

#include <algorithm>

namespace mangala::tictactoe {

using namespace std::string_view_literals;

namespace {

/// By rows and columns, not by the rules' list of lines, so that a law about it tests that list.
int marksInLine(const Board& board, int cell) {
  constexpr int side = 3;
  int most = 0;
  for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
    int cells = 0;
    int marks = 0;
    for (int step = 1 - side; step < side; ++step) {
      const int x = cell % side + step * right;
      const int y = cell / side + step * down;
      const bool isOnBoard = std::min(x, y) >= 0 && std::max(x, y) < side;
      cells += isOnBoard ? 1 : 0;
      marks += isOnBoard && board[y * side + x] == board[cell] ? 1 : 0;
    }
    most = std::max(most, cells == side ? marks : 0);
  }
  return most;
}

} // namespace

Vocabulary makeVocabulary() {
  const auto wins = is("result", "win"sv);
  const auto blocks = allOf({is("blocks", true), negation(wins)});
  // A threat is worth nothing if the opponent wins first.
  const auto isSafe = is("opponentThreats", 0);
  const auto forks = allOf({is("fork", true), isSafe});
  const std::vector<Field> later{
      numberField("inLine", 1, 3, "The most marks of the mover's on a line through this cell"),
      numberField("emptyCells", 0, cellCount, "Cells that are still empty afterwards"),
      numberField("threatsFaced", 0, cellCount, "Cells on which the opponent could have won"),
      textOnly(choiceField("mark", {"x", "o"}, "The mover's mark")),
  };
  return {
      .facts = withEndingFields(
          {
              flagField("blocks", "The opponent would have won on this cell"),
              numberField("threats", 0, cellCount, "Cells on which the mover could win next"),
              flagField("fork", "The mover now has two such cells or more"),
              numberField("opponentThreats", 0, cellCount,
                          "Cells on which the opponent can win next"),
              choiceField("place", {"centre", "corner", "edge"}, "The kind of cell played"),
              textOnly(numberField("cellNumber", 1, cellCount, "The cell played, from 1")),
          },
          later),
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

Values laterFactsOf(const Position& before, int cell, const Position& after) {
  return {
      {"inLine", marksInLine(after.state, cell)},
      {"emptyCells", static_cast<int>(std::ranges::count(after.state, emptyCell))},
      {"threatsFaced", static_cast<int>(threats(before.state, opponent(before.mover)).size())},
      {"mark", after.state[cell] == markOf(1) ? "x"sv : "o"sv},
  };
}

} // namespace mangala::tictactoe
