#include "base/strings.h"
#include "games/duel/parts.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala::duel {
namespace {

bool canActivate(const Rules& rules, const Grid& grid, int cell) {
  return grid[cell] == character && touchesActiveMatch(rules, grid, cell);
}

std::optional<int> cellNamed(const Rules& rules, std::string_view name) {
  const int column = name[0] - 'a';
  const int row = parseInteger(name.substr(1)).value_or(0) - 1;
  if (column < 0 || column >= rules.columns || row < 0 || row >= 2 * rules.depth) {
    return std::nullopt;
  }
  return row * rules.columns + column;
}

std::optional<int> kindNamed(std::string_view name) {
  const int kind = parseInteger(name).value_or(gap);
  return std::ranges::count(blockOdds, kind, &Odds::kind) > 0 ? std::optional(kind) : std::nullopt;
}

/// Returns the only verb that the board allows, or nothing if the player may choose a move.
std::optional<Verb> verbDue(const Rules& rules, const Board& board) {
  if (std::ranges::count(board.grid, gap) > 0) {
    return board.phase == Phase::deal ? Verb::deal : Verb::fill;
  }
  if (board.phase == Phase::start) {
    return mustBlast(rules, board) ? Verb::blast : Verb::resolve;
  }
  return std::nullopt;
}

Failure outOfTurn(const Rules& rules, const Board& board, std::optional<Verb> due) {
  if (!due) {
    return {"it is time for the player's own moves", "play `swap`, `delete`, `activate` or `end`"};
  }
  if (isChanceVerb(*due)) {
    return {"chance must fill the gaps first",
            "play its move, such as " + quote(moveOf(rules, {*due, drawBlocks(rules, board, 1)}))};
  }
  return due == Verb::blast
             ? Failure{"Koray must use his active blocks first", "play a blast, such as `blast c6`"}
             : Failure{"the start of the turn comes first", "play `resolve`"};
}

std::optional<Failure> faultOfBlocks(const Rules& rules, const Board& board, const Action& action) {
  if (const auto gaps = gapsOf(board.grid).size(); gaps != action.operands.size()) {
    return Failure{fmt::format("the grid has {}, and the move names {}", counted(gaps, "gap"),
                               counted(action.operands.size(), "block")),
                   "name a block for each gap, row by row from the top left"};
  }
  for (int owner = 0; action.verb == Verb::deal && owner < 2; ++owner) {
    if (const Cells match = dormantBlocks(rules, action.operands, owner); !match.empty()) {
      return Failure{"the deal has a match at " + cellName(rules, match[0]),
                     "a game starts with none; change one of its blocks"};
    }
  }
  return std::nullopt;
}

std::optional<Failure> faultOfCells(const Rules& rules, const Board& board, const Action& action) {
  const Cells& cells = action.operands;
  for (const int cell : cells) {
    if (rules.ownerOf(cell) != board.player) {
      return Failure{cellName(rules, cell) + " is on the opponent's board",
                     fmt::format("player {} has rows {} to {}", board.player + 1,
                                 board.player * rules.depth + 1, (board.player + 1) * rules.depth)};
    }
    if (isActive(board.grid[cell])) {
      return Failure{fmt::format("the block at {} is active", cellName(rules, cell)),
                     "only an inactive block can be swapped, deleted or activated"};
    }
  }
  if (action.verb == Verb::swap &&
      std::ranges::count(neighboursOf(rules, cells[0]), cells[1]) == 0) {
    return Failure{"those blocks are no neighbours", "swap two that share an edge"};
  }
  if (action.verb == Verb::activate && !canActivate(rules, board.grid, cells[0])) {
    return Failure{fmt::format("the block at {} cannot be activated", cellName(rules, cells[0])),
                   "it must be a character block that shares an edge with an active match"};
  }
  return std::nullopt;
}

void addSwaps(const Rules& rules, const Grid& grid, int cell, std::vector<Move>& moves) {
  for (const int other : neighboursOf(rules, cell)) {
    if (other > cell && rules.ownerOf(other) == rules.ownerOf(cell) && !isActive(grid[other])) {
      moves.push_back(moveOf(rules, {Verb::swap, {cell, other}}));
    }
  }
}

} // namespace

std::string cellName(const Rules& rules, int cell) {
  return static_cast<char>('a' + cell % rules.columns) + std::to_string(cell / rules.columns + 1);
}

Move moveOf(const Rules& rules, const Action& action) {
  Move move(verbNames[static_cast<std::size_t>(action.verb)]);
  for (const int operand : action.operands) {
    move += ' ';
    move += isChanceVerb(action.verb) ? std::to_string(operand) : cellName(rules, operand);
  }
  return move;
}

Result<Action> actionOf(const Rules& rules, std::string_view typed) {
  const std::string text = lowerCase(typed);
  const auto words = split(text, " \t\r\n");
  const auto verb = std::ranges::find(verbNames, words.empty() ? "" : words[0]);
  const std::string help = "a move is `swap c5 c6`, `delete c5`, `activate c5`, `blast c5`, "
                           "`resolve` or `end`, or chance's `deal` or `fill 1 5 13`";
  if (verb == verbNames.end()) {
    return Failure{quote(typed) + " is not a move", help};
  }
  Action action{Verb(verb - verbNames.begin())};
  for (const auto word : std::span(words).subspan(1)) {
    const auto operand = isChanceVerb(action.verb) ? kindNamed(word) : cellNamed(rules, word);
    if (!operand) {
      return isChanceVerb(action.verb)
                 ? Failure{quote(word) + " is not a new block", "those are 1 to 6, and 13"}
                 : Failure{quote(word) + " is not a cell",
                           "the cells are a1 to " + cellName(rules, rules.cells() - 1)};
    }
    action.operands.push_back(*operand);
  }
  if (isChanceVerb(action.verb)) {
    return action;
  }
  const bool namesNone = action.verb == Verb::resolve || action.verb == Verb::end;
  if (const std::size_t wanted = action.verb == Verb::swap ? 2 : (namesNone ? 0 : 1);
      action.operands.size() != wanted) {
    return Failure{fmt::format("`{}` takes {}", *verb, counted(wanted, "cell")), help};
  }
  std::ranges::sort(action.operands);
  return action;
}

std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action) {
  if (isOver(board)) {
    return Failure{"the game is over on this board", "give both players some health"};
  }
  const auto due = verbDue(rules, board);
  const bool isDueVerb =
      isChanceVerb(action.verb) || action.verb == Verb::blast || action.verb == Verb::resolve;
  if (due ? action.verb != due : isDueVerb) {
    return outOfTurn(rules, board, due);
  }
  if (isChanceVerb(action.verb)) {
    return faultOfBlocks(rules, board, action);
  }
  return due ? std::nullopt : faultOfCells(rules, board, action);
}

std::vector<Move> listMoves(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  const auto due = verbDue(rules, board);
  if (due == Verb::resolve) {
    return {"resolve"};
  }
  std::vector<Move> moves(due ? 0 : 1, "end");
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (due) {
      moves.push_back(moveOf(rules, {Verb::blast, {cell}}));
    } else if (rules.ownerOf(cell) == board.player && !isActive(board.grid[cell])) {
      addSwaps(rules, board.grid, cell, moves);
      moves.push_back(moveOf(rules, {Verb::remove, {cell}}));
      if (canActivate(rules, board.grid, cell)) {
        moves.push_back(moveOf(rules, {Verb::activate, {cell}}));
      }
    }
  }
  return moves;
}

} // namespace mangala::duel
