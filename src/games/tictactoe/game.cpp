#include "base/strings.h"
#include "engine/engine.h"
#include "engine/grid.h"
#include "games/tictactoe/rules.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::tictactoe {
namespace {

using namespace std::string_view_literals;

Description describe() {
  const auto wins = is("result", "win"sv);
  const auto blocks = allOf({is("blocks", true), negation(wins)});
  // A threat is worth nothing if the opponent wins first.
  const auto isSafe = is("opponentThreats", 0);
  const auto forks = allOf({is("fork", true), isSafe});
  return {
      .hasNotation = true,
      .layout = squareLayout({side, side}),
      .facts =
          {flagField("blocks", "The opponent would have won on this cell"),
           numberField("threats", 0, cellCount, "Cells on which the mover could win next"),
           flagField("fork", "The mover now has two such cells or more"),
           numberField("opponentThreats", 0, cellCount, "Cells on which the opponent can win next"),
           choiceField("place", {"centre", "corner", "edge"}, "The kind of cell played"),
           textOnly(numberField("cellNumber", 1, cellCount, "The cell played, from 1")),
           endsGameField(), resultField(),
           numberField("inLine", 1, 3, "The most marks of the mover's on a line through this cell"),
           numberField("emptyCells", 0, cellCount, "Cells that are still empty afterwards"),
           numberField("threatsFaced", 0, cellCount, "Cells on which the opponent could have won"),
           textOnly(choiceField("mark", {"x", "o"}, "The mover's mark"))},
      .constants = {{"cells", cellCount}, {"lineLength", side}, {"forkThreats", 2}},
      .explanations = {{"Mark", {}},
                       {"Block", blocks},
                       {"Threat", allOf({is("threats", 1), isSafe})},
                       {"Fork", forks},
                       {"Danger", atLeast("opponentThreats", 1)},
                       {"Win", wins},
                       {"Draw", is("result", "draw"sv)}},
      .hints = {{"Win", wins}, {"Block", blocks}, {"Fork", forks}}};
}

/// Uses rows and columns, and not the rules' list of lines, so that a law can test that list.
int marksInLine(const Board& board, int cell) {
  const auto marks = [&](int first, int step) {
    const std::array line{first, first + step, first + 2 * step};
    return std::ranges::count(line, cell) *
           std::ranges::count(line, board[cell], [&](int each) { return board[each]; });
  };
  return static_cast<int>(std::max({marks(cell - cell % side, 1), marks(cell % side, side),
                                    marks(0, side + 1), marks(side - 1, side - 1)}));
}

Values factsOf(const Position& before, int cell, const Position& after) {
  const auto threatCount = [&](Player player) {
    return after.isOver() ? 0 : static_cast<int>(threats(after.state, player).size());
  };
  const auto faced = threats(before.state, opponent(before.mover));
  const auto rim = cell % 2 == 0 ? "corner"sv : "edge"sv;
  return {{"blocks", std::ranges::count(faced, cell) == 1},
          {"threats", threatCount(before.mover)},
          {"fork", threatCount(before.mover) >= 2},
          {"opponentThreats", threatCount(opponent(before.mover))},
          {"place", cell == cellCount / 2 ? "centre"sv : rim},
          {"cellNumber", cell + 1},
          {"inLine", marksInLine(after.state, cell)},
          {"emptyCells", static_cast<int>(std::ranges::count(after.state, emptyCell))},
          {"threatsFaced", static_cast<int>(faced.size())},
          {"mark", before.mover == 1 ? "x"sv : "o"sv}};
}

Result<Position> readBoard(const Json& typed, std::optional<Player> /*mover*/) {
  const auto text = typed.get<std::string>();
  // Do not mix the notations: among letters, a 0 is more likely a typo for o than the number of x.
  const bool isLetters = text.find_first_of("xXoO.") != std::string::npos;
  const auto symbols = readGrid(text, {side, side}, isLetters ? "xo." : "017",
                                "write `start`, nine marks such as `xo./.../...`, or nine numbers: "
                                "7 for empty, 0 for x and 1 for o");
  if (!symbols) {
    return symbols.failure();
  }
  Board board = *symbols;
  std::ranges::replace(board, 2, emptyCell);
  if (const auto reason = whyUnreachable(board); !reason.empty()) {
    return Failure{"no game reaches this board", std::string(reason)};
  }
  return positionOf(board);
}

std::vector<Move> listMoves(const Position& position) {
  std::vector<Move> moves;
  for (const int cell : cellsHolding(position.state, emptyCell)) {
    moves.push_back(std::to_string(cell));
  }
  return moves;
}

Position next(const Position& position, const Move& move) {
  Board board = position.state;
  board[std::stoi(move)] = markOf(position.mover);
  return positionOf(board);
}

Result<Outcome> play(const Position& position, std::string_view typed) {
  const auto cell = parseInteger(trim(typed));
  if (!cell || *cell < 0 || *cell >= cellCount) {
    return Failure{quote(typed) + " is not a cell",
                   "the cells are indices 0–8, row by row from the top left"};
  }
  if (position.isOver()) {
    return Failure{"the game is over on this board", "take the last mark back"};
  }
  if (position.state[*cell] != emptyCell) {
    return Failure{fmt::format("the cell at index {} is taken", *cell), "play an empty cell"};
  }
  const Position after = next(position, std::to_string(*cell));
  return Outcome{position, std::to_string(*cell), after, factsOf(position, *cell, after)};
}

std::vector<Piece> pieces(const Position& position) {
  std::vector<Piece> marks;
  for (int cell = 0; cell < cellCount; ++cell) {
    if (position.state[cell] != emptyCell) {
      marks.push_back({cell, position.state[cell] == markOf(1) ? "x"sv : "o"sv});
    }
  }
  return marks;
}

Json details(const Outcome& outcome) {
  const auto& [before, move, after, facts] = outcome;
  const std::vector path{std::stoi(move)};
  Json json{{"path", path}, {"steps", Json::array({{{"kind", "mark"}, {"cells", path}}})}};
  if (after.winner == before.mover) {
    json["steps"].push_back({{"kind", "line"}, {"cells", winningCells(after.state, before.mover)}});
  } else if (std::get<bool>(valueOf(facts, "fork"))) {
    json["threatCells"] = threats(after.state, before.mover);
  }
  return json;
}

std::vector<Position> withAPairRemoved(const Position& position) {
  std::vector<Position> positions;
  for (const int cross : cellsHolding(position.state, markOf(1))) {
    for (const int nought : cellsHolding(position.state, markOf(2))) {
      positions.push_back(position);
      positions.back().state[cross] = positions.back().state[nought] = emptyCell;
    }
  }
  return positions;
}

std::vector<Position> withTwoCellsSwapped(const Position& position) {
  std::vector<Position> positions;
  for (int one = 0; one < cellCount; ++one) {
    for (int other = 0; other < one; ++other) {
      Board board = position.state;
      std::swap(board[one], board[other]);
      if (board != position.state && !positionOf(board).isOver()) {
        positions.push_back(positionOf(board));
      }
    }
  }
  return positions;
}

Result<std::shared_ptr<const Game>> create(const Values& /*options*/) {
  return makeGame(
      {.description = describe(),
       .rules = {.start = [] { return positionOf(Board(cellCount, emptyCell)); },
                 .readBoard = readBoard,
                 .writeBoard = [](const Position& position) { return Json(position.state); },
                 .listMoves = listMoves,
                 .play = play},
       .drawing = {.pieces = pieces, .details = details},
       .search = {.next = next},
       .samples = {.simplerPositions = withAPairRemoved, .neighbours = withTwoCellsSwapped}});
}

} // namespace

Engine engine(const FileReader& /*files*/) {
  return {"tictactoe", {}, create};
}

} // namespace mangala::tictactoe
