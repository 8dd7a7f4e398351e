#include "base/strings.h"
#include "games/duel/parts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::duel {
namespace {

/// Each board has 2×4 gauges beside it: the player, moves, health, shield and four reserves.
constexpr int gaugesEach = 8;
const std::array<Interned, reserveKinds> reserveNames{
    "physicalAttackReserve", "physicalDefenceReserve", "mentalAttackReserve",
    "mentalDefenceReserve"};
const std::array<Interned, blockOdds.size()> activeNames{
    "physicalAttackActive", "physicalDefenceActive", "mentalAttackActive", "mentalDefenceActive",
    "swordActive",          "shieldActive",          "characterActive"};
/// In the order of `Event::Kind`.
const std::array<const char*, 8> eventNames{"spend",   "destroy", "spoil", "sink",
                                            "resolve", "absorb",  "fall",  "match"};

/// The layout counts in half rows, and the centre line takes one.
int lineOf(const Rules& rules, int row) {
  return 2 * row + (row < rules.depth ? 0 : 1);
}

void addGauges(const Rules& rules, const Board& board, int owner, std::vector<Piece>& all) {
  const Fighter& fighter = board.fighters[owner];
  int cell = rules.cells() + owner * gaugesEach;
  const auto add = [&](Interned kind, int reading) {
    all.push_back({.cell = cell++, .kind = kind, .numeral = reading, .ofPlayer = owner + 1});
  };
  add(characterNames[static_cast<std::size_t>(rules.characters[owner])], owner + 1);
  add("moves", owner == board.player && !isOver(board) ? board.movesLeft : 0);
  add("health", fighter.health);
  add("guard", fighter.shield);
  for (std::size_t i = 0; i < reserveKinds; ++i) {
    add(reserveNames[i], fighter.reserves[i]);
  }
}

/// Returns the animation step for the move itself. A step with no cells is shown as a button.
Json firstStep(const Rules& rules, const Board& before, const Action& action) {
  const Cells& named = action.operands;
  Json step{{"kind", verbNames[static_cast<std::size_t>(action.verb)]}, {"cells", named}};
  switch (action.verb) {
  case Verb::swap: step.update({{"cells", {named[1], named[0]}}, {"origins", named}}); break;
  case Verb::remove: step.update({{"clears", true}, {"confirms", true}}); break;
  case Verb::activate: step["confirms"] = true; break;
  case Verb::blast:
    for (const int cell : neighboursOf(rules, named[0])) {
      step["cells"].push_back(cell);
    }
    step["confirms"] = true;
    break;
  case Verb::resolve:
  case Verb::end: step["kind"] = "turn"; break;
  default:
    step["cells"] = gapsOf(before.grid);
    for (const int cell : gapsOf(before.grid)) {
      step["origins"].push_back(
          cellAt(rules, rules.ownerOf(cell), cell % rules.columns, rules.depth - 1));
    }
  }
  return step;
}

/// Uses only symbols, so that players need no English.
std::string gaugeLine(const Rules& rules, const Board& board, int owner) {
  const Fighter& fighter = board.fighters[owner];
  const auto name = characterNames[static_cast<std::size_t>(rules.characters[owner])];
  const bool isMoving = owner == board.player && !isOver(board);
  return fmt::format("{} {}  ♥ {}  ⛨ {}  ▲ {} ■ {} ϟ {} ○ {}{}\n", owner + 1, capitalised(name),
                     fighter.health, fighter.shield, fighter.reserves[0], fighter.reserves[1],
                     fighter.reserves[2], fighter.reserves[3],
                     isMoving ? fmt::format("  → {}", board.movesLeft) : "");
}

std::string faceOf(int block, bool isNamed, Palette palette) {
  static const std::array<std::string_view, blockOdds.size()> signs{"▲", "■", "ϟ", "○",
                                                                    "†", "⛨", "★"};
  const std::string_view sign = block == gap ? "·" : signs[placeOfKind(block)];
  if (isActive(block)) {
    return palette.paint(Ink::green, fmt::format("[{}]", sign));
  }
  return isNamed ? palette.paint(Ink::yellow, fmt::format(">{}<", sign))
                 : fmt::format(" {} ", sign);
}

} // namespace

CellLayout layoutOf(const Rules& rules) {
  CellLayout layout;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const int row = cell / rules.columns;
    layout.cells.push_back({row == rules.depth - 1 ? Interned("front") : Interned("slot"),
                            cell % rules.columns, lineOf(rules, row)});
  }
  for (int i = 0; i < 2 * gaugesEach; ++i) {
    const int firstRow = i < gaugesEach ? 0 : 2 * rules.depth - gaugesEach / 2;
    layout.cells.push_back(
        {"gauge", rules.columns + i % 2, lineOf(rules, firstRow + i % gaugesEach / 2)});
  }
  layout.columnNames.resize(rules.columns + 2);
  for (int column = 0; column < rules.columns; ++column) {
    layout.columnNames[column] = cellName(rules, column).substr(0, 1);
  }
  layout.rowNames.resize(lineOf(rules, 2 * rules.depth - 1) + 1);
  for (int row = 0; row < 2 * rules.depth; ++row) {
    layout.rowNames[lineOf(rules, row)] = std::to_string(row + 1);
  }
  return layout;
}

std::vector<Piece> pieces(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  // Dim the opponent's blocks, except before a blast, which can target any cell.
  const bool dims = !isOver(board) && !mustBlast(rules, board);
  std::vector<Piece> all;
  for (int cell = 0; cell < rules.cells(); ++cell) {
    if (const int block = board.grid[cell]; block != gap) {
      all.push_back({.cell = cell,
                     .kind = isActive(block) ? activeNames[placeOfKind(block)]
                                             : kindNames[placeOfKind(block)],
                     .isDimmed = dims && rules.ownerOf(cell) != board.player && !isActive(block)});
    }
  }
  for (const int owner : {0, 1}) {
    addGauges(rules, board, owner, all);
  }
  return all;
}

Json details(const Rules& rules, const Outcome& outcome) {
  using Kind = Event::Kind;
  const Board before = boardOf(outcome.before);
  const Action action = actionOf(rules, outcome.move).orRefuse();
  Json steps = Json::array();
  steps.push_back(firstStep(rules, before, action));
  for (const auto& [kind, cells, origins] : apply(rules, before, action).events) {
    Json& step = steps.emplace_back(objectWithCapacity(3));
    step["kind"] = eventNames[static_cast<std::size_t>(kind)];
    step["cells"] = cells;
    if (!origins.empty()) {
      step["origins"] = origins;
    } else if (kind != Kind::spoil && kind != Kind::match) {
      step["clears"] = true;
    }
  }
  Json json = objectWithCapacity(2);
  json["path"] = outcome.before.awaitsChance ? gapsOf(before.grid) : Cells();
  json["steps"] = std::move(steps);
  return json;
}

std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style) {
  const Board board = boardOf(position);
  const bool namesCells = marked != nullptr && !marked->before.awaitsChance;
  const Cells named = namesCells ? actionOf(rules, marked->move).orRefuse().operands : Cells();
  std::string text = gaugeLine(rules, board, 0) + "  ";
  for (int column = 0; column < rules.columns; ++column) {
    text += fmt::format("  {}", cellName(rules, column).front());
  }
  for (int row = 0; row < 2 * rules.depth; ++row) {
    if (row == rules.depth) {
      text += fmt::format("\n   {:═<{}}", "", 3 * rules.columns);
    }
    text += fmt::format("\n{:>2} ", row + 1);
    for (int cell = row * rules.columns; cell < (row + 1) * rules.columns; ++cell) {
      text += faceOf(board.grid[cell], std::ranges::count(named, cell) > 0, style.palette);
    }
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + "\n" + gaugeLine(rules, board, 1);
}

} // namespace mangala::duel
