#include "engine/board_fields.h"
#include "games/duel/parts.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::duel {
namespace {

const Names phaseNames{"deal", "start", "moves"};

/// A state is the player, the phase and the moves left, then each fighter, and then the grid.
constexpr int fighterSize = 2 + reserveKinds;
constexpr int gridStart = 3 + 2 * fighterSize;

std::optional<Failure> faultOfGrid(const Rules& rules, const Board& board) {
  for (const int cell : gapsOf(board.grid)) {
    const int above = cell + (rules.ownerOf(cell) == 0 ? -rules.columns : rules.columns);
    if (above >= 0 && above < rules.cells() && board.grid[above] != gap) {
      return Failure{fmt::format("the block at {} floats over a gap", cellName(rules, above)),
                     "blocks fall towards the centre line, so gaps lie at the outer edge"};
    }
  }
  for (const int owner : {0, 1}) {
    if (const Cells strays = strayBlocks(rules, board.grid, owner); !strays.empty()) {
      return Failure{
          fmt::format("the active block at {} is in no active match", cellName(rules, strays[0])),
          "only a character block can be active in a group of fewer than four"};
    }
  }
  const Cells dormant = dormantBlocks(rules, board.grid, board.player);
  if (board.phase == Phase::moves && !dormant.empty()) {
    return Failure{fmt::format("the match at {} is not active", cellName(rules, dormant[0])),
                   "the mover's matches turn active at once: add 6 to each block, or 1 to a "
                   "character block, or write `phase: start`"};
  }
  return std::nullopt;
}

std::optional<Failure> faultOfTurn(const Rules& rules, const Board& board) {
  const auto gaps = std::ranges::count(board.grid, gap);
  if ((board.phase == Phase::deal) != (gaps == rules.cells())) {
    return Failure{"the `phase` is `deal` exactly when the grid is empty",
                   "leave `phase` out, or write `start` for the empty grid"};
  }
  if (board.fighters[board.player].health == 0) {
    return Failure{fmt::format("player {} has no health left", board.player + 1),
                   "a finished board has one loser, and the winner as its `player`"};
  }
  if (board.phase != Phase::moves && board.movesLeft != rules.movesATurn) {
    return Failure{"moves are spent before the `phase` is `moves`", "leave `movesLeft` out"};
  }
  if (board.movesLeft == 0 && gaps == 0) {
    return Failure{"the mover has no moves left", "the turn would have passed to the other player"};
  }
  return std::nullopt;
}

} // namespace

Board boardOf(const Position& position) {
  const auto& state = position.state;
  Board board{{state.begin() + gridStart, state.end()}, state[0], Phase(state[1]), state[2]};
  auto next = state.begin() + 3;
  for (Fighter& fighter : board.fighters) {
    fighter = {next[0], next[1]};
    std::copy_n(next + 2, reserveKinds, fighter.reserves.begin());
    next += fighterSize;
  }
  return board;
}

Position positionOf(const Board& board) {
  Position position;
  auto& state = position.state;
  state.reserve(gridStart + board.grid.size());
  state.insert(state.end(), {board.player, static_cast<int>(board.phase), board.movesLeft});
  for (const Fighter& fighter : board.fighters) {
    state.insert(state.end(), {fighter.health, fighter.shield});
    state.insert(state.end(), fighter.reserves.begin(), fighter.reserves.end());
  }
  state.insert(state.end(), board.grid.begin(), board.grid.end());
  if (isOver(board)) {
    position.winner = board.player + 1;
  } else {
    position.mover = board.player + 1;
    position.awaitsChance = std::ranges::count(board.grid, gap) > 0;
  }
  return position;
}

std::optional<Failure> whyUnreachable(const Rules& rules, const Board& board) {
  const auto fault = faultOfTurn(rules, board);
  return fault ? fault : faultOfGrid(rules, board);
}

Result<Position> readBoard(const Rules& rules, const Json& json) {
  BoardFields fields(
      json, {"grid", "player", "phase", "movesLeft", "health", "shields", "reserves"},
      fmt::format(R"({{"grid":[[1,5,13,…],…],"player":1}}, with {} rows of {} blocks)",
                  2 * rules.depth, rules.columns));
  Board board{fields.table("grid", 2 * rules.depth, rules.columns, {gap, activeCharacter})};
  const auto health = fields.list("health", 2, {0, rules.health}, rules.health);
  const auto shields = fields.list("shields", 2, {0, mostPoints}, 0);
  const auto reserves = fields.table("reserves", 2, reserveKinds, {0, mostPoints}, 0);
  for (std::size_t i = 0; i < 2; ++i) {
    board.fighters[i] = {health[i], shields[i]};
    std::copy_n(&reserves[i * reserveKinds], reserveKinds, board.fighters[i].reserves.begin());
  }
  const bool isEmpty = std::ranges::count(board.grid, gap) == rules.cells();
  board.player = fields.number("player", {1, 2}, health[0] == 0 ? 2 : 1) - 1;
  board.phase = Phase(
      fields.choice("phase", phaseNames, static_cast<int>(isEmpty ? Phase::deal : Phase::moves)));
  board.movesLeft = fields.number("movesLeft", {0, rules.movesATurn}, rules.movesATurn);
  if (const auto fault = fields.fault() ? fields.fault() : whyUnreachable(rules, board)) {
    return *fault;
  }
  return positionOf(board);
}

Json writeBoard(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  const auto& [first, second] = board.fighters;
  Json json = objectWithCapacity(7);
  Json& grid = json["grid"];
  for (auto row = board.grid.begin(); row != board.grid.end(); row += rules.columns) {
    grid.emplace_back(Json::array_t(row, row + rules.columns));
  }
  json["player"] = board.player + 1;
  json["phase"] = phaseNames[static_cast<std::size_t>(board.phase)];
  json["movesLeft"] = board.movesLeft;
  json["health"] = std::array{first.health, second.health};
  json["shields"] = std::array{first.shield, second.shield};
  json["reserves"] = std::array{first.reserves, second.reserves};
  return json;
}

} // namespace mangala::duel
