#include "base/strings.h"
#include "games/ludo/parts.h"

#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>

namespace mangala::ludo {
namespace {

// The cells by index: the track, and then seat by seat the home columns, homes, yards and dice.
constexpr int firstColumn = trackSquares;
constexpr int firstHome = firstColumn + seats * columnSquares;
constexpr int firstYard = firstHome + seats;
constexpr int firstDie = firstYard + seats * tokensEach;

/// The board is 15 squares wide. Coordinates count half squares, so that a yard has a middle.
constexpr int lastLine = 28;

const std::array<Interned, seats> colours{"red", "green", "yellow", "blue"};

/// Rotates a point from the top left quarter to the seat's quarter. Seat 0 is at the bottom left.
FixedCell turned(Interned kind, int seat, GridPoint at, std::optional<int> number = {}) {
  for (int turn = 0; turn < (seat + seats - 1) % seats; ++turn) {
    at = {lastLine - at.y, at.x};
  }
  return {.kind = kind, .column = at.x, .row = at.y, .number = number};
}

/// The point `step` squares from a start square: in along one arm, out along the next, then across.
GridPoint trackPoint(int step) {
  if (step < 5) {
    return {2 + 2 * step, 12};
  }
  return step < 11 ? GridPoint{12, 20 - 2 * step} : GridPoint{2 * step - 8, 0};
}

int dieCell(const Rules& rules, const Board& board) {
  return firstDie + seatOf(rules, board.player);
}

/// Shows one token as its colour's letter and its number, and a stack as a count (`+` if mixed).
std::string faceOf(const std::vector<Piece>& stack) {
  const Piece& first = stack.front();
  const int numeral = first.numeral.value_or(0);
  if (first.ofPlayer == nobody) {
    return numeral == 0 ? "?" : fmt::format("<{}>", numeral);
  }
  const std::string letter = capitalised(first.kind.substr(0, 1));
  if (stack.size() == 1) {
    return fmt::format("{}{}", letter, numeral);
  }
  return fmt::format("{}×{}", stack.back().kind == first.kind ? letter : "+", stack.size());
}

std::string bareFace(std::string_view kind) {
  static const std::map<std::string_view, std::string> faces{
      {"square", "·"}, {"safe", "*"}, {"lane", "="}, {"home", "#"}, {"yard", "o"}, {"die", ""}};
  return faces.at(kind);
}

/// Lists the tokens of each stack, because the board shows only a count there.
std::string stackLines(const std::map<int, std::vector<Piece>>& stacks) {
  std::string text;
  for (const auto& [cell, stack] : stacks) {
    const Names faces = namesOf(stack, [](const Piece& piece) { return faceOf({piece}); });
    text += stack.size() > 1 ? fmt::format("{}: {}\n", faceOf(stack), join(faces, " ")) : "";
  }
  return text;
}

} // namespace

CellLayout layoutOf(const Rules& rules) {
  CellLayout layout{.indexNoun = "token"};
  auto& cells = layout.cells;
  for (int square = 0; square < trackSquares; ++square) {
    cells.push_back(turned(isSafe(rules, square) ? Interned("safe") : Interned("square"),
                           square / seatsApart, trackPoint(square % seatsApart), square + 1));
  }
  for (int i = 0; i < seats * columnSquares; ++i) {
    const int step = i % columnSquares;
    cells.push_back(turned("lane", i / columnSquares, {2 + 2 * step, 14}, step + 1));
  }
  for (int seat = 0; seat < seats; ++seat) {
    cells.push_back(turned("home", seat, {12, 14}));
  }
  for (int i = 0; i < seats * tokensEach; ++i) {
    const FixedCell middle = turned("yard", i / tokensEach, {5, 5});
    cells.push_back({"yard", middle.column + 6 * (i % 2) - 3, middle.row + 6 * (i / 2 % 2) - 3});
  }
  for (int seat = 0; seat < seats; ++seat) {
    cells.push_back(turned("die", seat, {5, 5}));
  }
  return layout;
}

int cellOf(const Rules& rules, int player, int token, int progress) {
  const int seat = seatOf(rules, player);
  if (progress == inYard) {
    return firstYard + seat * tokensEach + token;
  }
  return squareOf(rules, player, progress)
      .value_or(progress == atHome
                    ? firstHome + seat
                    : firstColumn + seat * columnSquares + progress - lastOnTrack - 1);
}

std::vector<Piece> pieces(const Rules& rules, const Position& position) {
  static const std::array<Interned, dieFaces + 1> dice{"die",  "die1", "die2", "die3",
                                                       "die4", "die5", "die6"};
  const Board board = boardOf(position);
  std::vector<Piece> all;
  for (int player = 0; player < rules.players; ++player) {
    for (int token = 0; token < tokensEach; ++token) {
      all.push_back({.cell = cellOf(rules, player, token, board.tokens[player][token]),
                     .kind = colours[seatOf(rules, player)],
                     .numeral = token + 1,
                     .ofPlayer = player + 1});
    }
  }
  if (!position.isOver()) {
    all.push_back({.cell = dieCell(rules, board), .kind = dice[board.roll], .numeral = board.roll});
  }
  return all;
}

Json details(const Rules& rules, const Outcome& outcome) {
  const Board before = boardOf(outcome.before);
  const Board after = boardOf(outcome.after);
  const int token = tokenOf(outcome.move);
  Json steps = Json::array();
  std::vector<int> path;
  if (outcome.before.awaitsChance) {
    steps.push_back({{"kind", "roll"}, {"cells", {dieCell(rules, before)}}});
  } else if (token != pass) {
    const int from = before.tokens[before.player][token];
    for (int progress = from + 1; progress <= after.tokens[before.player][token]; ++progress) {
      path.push_back(cellOf(rules, before.player, token, progress));
    }
    steps.push_back(
        {{"kind", "walk"}, {"from", cellOf(rules, before.player, token, from)}, {"cells", path}});
  }
  for (int i = 0; i < rules.players * tokensEach; ++i) {
    const auto [player, other] = std::pair(i / tokensEach, i % tokensEach);
    if (after.tokens[player][other] < before.tokens[player][other]) {
      steps.push_back({{"kind", "capture"},
                       {"cells", {path.back()}},
                       {"to", cellOf(rules, player, other, inYard)}});
    }
  }
  return {{"path", path}, {"steps", steps}};
}

std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style) {
  constexpr int side = lastLine / 2 + 1;
  std::map<int, std::vector<Piece>> stacks;
  for (const Piece& piece : pieces(rules, position)) {
    stacks[std::get<int>(piece.cell)].push_back(piece);
  }
  int moved = -1;
  if (const int token = marked != nullptr ? tokenOf(marked->move) : pass; token != pass) {
    const int mover = marked->before.mover - 1;
    moved = cellOf(rules, mover, token, boardOf(position).tokens[mover][token]);
  }
  std::vector<Names> rows(side, Names(side, "    "));
  const auto cells = layoutOf(rules).cells;
  for (int index = 0; index < std::ssize(cells); ++index) {
    const bool isBare = !stacks.contains(index);
    const std::string face = isBare ? bareFace(cells[index].kind) : faceOf(stacks[index]);
    const Ink ink = isBare ? Ink::faint : Ink::bold;
    rows[cells[index].row / 2][cells[index].column / 2] =
        index == moved ? style.palette.paint(Ink::yellow, fmt::format(">{:<3}", face))
                       : style.palette.paint(ink, fmt::format(" {:<3}", face));
  }
  std::string text;
  for (const Names& row : rows) {
    const std::string line = join(row, "");
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text + stackLines(stacks);
}

} // namespace mangala::ludo
