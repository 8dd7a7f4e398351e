#include "games/duel/rules.h"

#include <algorithm>
#include <random>

namespace mangala::duel {
namespace {

using Kind = Event::Kind;

/// An active block's number is its kind plus this offset, except for the character block.
constexpr int activeOffset = 6;

int activated(int block) {
  return kindOf(block) == character ? activeCharacter : kindOf(block) + activeOffset;
}

int itself(int block) {
  return block;
}

/// Flood-fills `group` with the blocks on the same board that connect to `first` and have the same
/// `look`. Marks them in `seen`.
void addGroup(const Rules& rules, const Grid& grid, int first, int (*look)(int),
              std::vector<char>& seen, Cells& group) {
  const int low = rules.ownerOf(first) * rules.cellsEach();
  const auto visit = [&](int cell) {
    if (cell >= low && cell < low + rules.cellsEach() && seen[cell] == 0 &&
        look(grid[cell]) == look(grid[first])) {
      seen[cell] = 1;
      group.push_back(cell);
    }
  };
  group.clear();
  visit(first);
  for (std::size_t next = 0; next < group.size();) {
    const int cell = group[next++];
    visit(cell - rules.columns);
    visit(cell + rules.columns);
    visit(cell % rules.columns > 0 ? cell - 1 : cell);
    visit((cell + 1) % rules.columns > 0 ? cell + 1 : cell);
  }
}

/// Adds the event, unless nothing happened.
void note(Played& played, Event event) {
  if (!event.cells.empty()) {
    played.events.push_back(std::move(event));
  }
}

void change(Played& played, Kind kind, Cells cells, int (*into)(int)) {
  std::ranges::sort(cells);
  for (const int cell : cells) {
    played.board.grid[cell] = into(played.board.grid[cell]);
  }
  note(played, {kind, std::move(cells)});
}

void clear(Played& played, Kind kind, Cells cells) {
  change(played, kind, std::move(cells), [](int) { return gap; });
}

/// In each of the owner's columns, moves the blocks that `leads` selects towards the centre line.
void reorder(const Rules& rules, int owner, bool (*leads)(int), Grid& grid, Event& event) {
  const Grid before = grid;
  Cells order(rules.depth);
  for (int column = 0; column < rules.columns; ++column) {
    for (int height = 0; height < rules.depth; ++height) {
      order[height] = cellAt(rules, owner, column, height);
    }
    const auto isLeader = [&](int cell) { return leads(before[cell]); };
    if (std::ranges::is_partitioned(order, isLeader)) {
      continue;
    }
    std::ranges::stable_partition(order, isLeader);
    for (int height = 0; height < rules.depth; ++height) {
      const auto [from, to] = std::pair(order[height], cellAt(rules, owner, column, height));
      grid[to] = before[from];
      if (to != from && before[from] != gap) {
        event.cells.push_back(to);
        event.origins.push_back(from);
      }
    }
  }
}

void fall(const Rules& rules, Played& played) {
  Event event{Kind::fall};
  for (const int owner : {0, 1}) {
    reorder(rules, owner, [](int block) { return block != gap; }, played.board.grid, event);
  }
  note(played, std::move(event));
}

void sink(const Rules& rules, int owner, Played& played) {
  if (rules.characters[owner] == Character::karm) {
    Event event{Kind::sink};
    reorder(
        rules, owner, [](int block) { return block == activeCharacter; }, played.board.grid, event);
    note(played, std::move(event));
  }
}

void dissolveStrays(const Rules& rules, Played& played) {
  for (const int owner : {0, 1}) {
    change(played, Kind::spoil, strayBlocks(rules, played.board.grid, owner), kindOf);
  }
}

/// Activates the mover's matches, and returns the cells that were newly activated.
Cells activateMatches(const Rules& rules, Played& played) {
  Cells cells = dormantBlocks(rules, played.board.grid, played.board.player);
  change(played, Kind::match, cells, activated);
  return cells;
}

void swapBlocks(const Rules& rules, const Cells& cells, Played& played) {
  Grid& grid = played.board.grid;
  std::swap(grid[cells[0]], grid[cells[1]]);
  const bool isRefunded = std::ranges::any_of(
      activateMatches(rules, played), [&](int cell) { return grid[cell] == activeCharacter; });
  played.board.movesLeft -= isRefunded ? 0 : 1;
}

void removeBlock(const Rules& rules, int cell, Played& played) {
  played.board.grid[cell] = gap;
  fall(rules, played);
  dissolveStrays(rules, played);
  played.board.movesLeft -= activateMatches(rules, played).empty() ? 1 : 0;
}

void blast(const Rules& rules, int target, Played& played) {
  const Grid& grid = played.board.grid;
  clear(played, Kind::spend,
        {cellsHolding(rules, grid, played.board.player, activeCharacter).front()});
  Cells hit = neighboursOf(rules, target);
  hit.push_back(target);
  Cells active;
  Cells inactive;
  for (const int cell : hit) {
    if (grid[cell] != gap) {
      (isActive(grid[cell]) ? active : inactive).push_back(cell);
    }
  }
  change(played, Kind::spoil, active, kindOf);
  clear(played, Kind::destroy, inactive);
  fall(rules, played);
  for (const int owner : {0, 1}) {
    sink(rules, owner, played);
  }
  dissolveStrays(rules, played);
}

/// Deals damage: first to the shield, then to as few of Karm's blocks as needed, then to health.
void strike(const Rules& rules, int damage, Played& played) {
  const int victim = 1 - played.board.player;
  Fighter& fighter = played.board.fighters[victim];
  const int parried = std::min(damage, fighter.shield);
  fighter.shield -= parried;
  damage -= parried;
  if (rules.characters[victim] == Character::karm) {
    Cells used = cellsHolding(rules, played.board.grid, victim, activeCharacter);
    used.resize(std::min<std::size_t>(used.size(), (damage + rules.absorbs - 1) / rules.absorbs));
    damage = std::max(damage - static_cast<int>(used.size()) * rules.absorbs, 0);
    clear(played, Kind::absorb, used);
  }
  fighter.health = std::max(fighter.health - damage, 0);
}

void resolve(const Rules& rules, Played& played) {
  Board& board = played.board;
  Fighter& fighter = board.fighters[board.player];
  sink(rules, board.player, played);
  Cells resolved;
  std::array<int, shield + 1> counts{};
  for (int kind = 1; kind <= shield; ++kind) {
    const Cells cells = cellsHolding(rules, board.grid, board.player, activated(kind));
    resolved.insert(resolved.end(), cells.begin(), cells.end());
    counts[kind] = static_cast<int>(cells.size());
  }
  for (int kind = 1; kind <= reserveKinds; ++kind) {
    fighter.reserves[kind - 1] += counts[kind];
  }
  fighter.shield += counts[shield];
  clear(played, Kind::resolve, resolved);
  strike(rules, counts[sword], played);
  fall(rules, played);
  dissolveStrays(rules, played);
  board.phase = Phase::moves;
  activateMatches(rules, played);
}

void fill(const Rules& rules, const std::vector<int>& blocks, Played& played) {
  auto next = blocks.begin();
  for (const int cell : gapsOf(played.board.grid)) {
    played.board.grid[cell] = *next++;
  }
  if (played.board.phase == Phase::moves) {
    activateMatches(rules, played);
  } else {
    played.board.phase = Phase::start;
  }
}

/// Whether the first two steps of the turn have anything to do.
bool hasWorkAtStart(const Rules& rules, const Board& board) {
  const auto isWaiting = [&](const Cells& match) {
    return std::ranges::any_of(match,
                               [&](int cell) { return board.grid[cell] != activeCharacter; });
  };
  const auto matches = matchesOn(rules, board.grid, board.player);
  return mustBlast(rules, board) || countAfloat(rules, board.grid, board.player) > 0 ||
         std::ranges::any_of(matches, isWaiting);
}

/// Once the gaps are filled, advances to the next step at which a player has a move.
void moveOn(const Rules& rules, Board& board) {
  if (isOver(board) || std::ranges::count(board.grid, gap) > 0) {
    return;
  }
  if (board.movesLeft == 0) {
    board.player = 1 - board.player;
    board.phase = Phase::start;
    board.movesLeft = rules.movesATurn;
  }
  if (board.phase == Phase::start && !hasWorkAtStart(rules, board)) {
    board.phase = Phase::moves;
  }
}

int drawKind(std::minstd_rand& random) {
  auto drawn = blockOdds.begin();
  for (auto left = static_cast<int>(random() % totalWeight); left >= drawn->weight; ++drawn) {
    left -= drawn->weight;
  }
  return drawn->kind;
}

} // namespace

int kindOf(int block) {
  if (block >= character) {
    return character;
  }
  return block > shield ? block - activeOffset : block;
}

bool isActive(int block) {
  return block != kindOf(block);
}

Cells neighboursOf(const Rules& rules, int cell) {
  Cells cells{cell - rules.columns, cell % rules.columns > 0 ? cell - 1 : -1,
              (cell + 1) % rules.columns > 0 ? cell + 1 : -1, cell + rules.columns};
  std::erase_if(cells, [&](int each) { return each < 0 || each >= rules.cells(); });
  return cells;
}

int cellAt(const Rules& rules, int owner, int column, int height) {
  return (owner == 0 ? rules.depth - 1 - height : rules.depth + height) * rules.columns + column;
}

Cells cellsHolding(const Rules& rules, const Grid& grid, int owner, int block) {
  Cells cells;
  for (int cell = owner * rules.cellsEach(); cell < (owner + 1) * rules.cellsEach(); ++cell) {
    if (grid[cell] == block) {
      cells.push_back(cell);
    }
  }
  return cells;
}

Cells gapsOf(const Grid& grid) {
  Cells cells;
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    if (grid[cell] == gap) {
      cells.push_back(cell);
    }
  }
  return cells;
}

std::vector<Cells> matchesOn(const Rules& rules, const Grid& grid, int owner) {
  const int last = rules.cells() - 1;
  std::vector<Cells> matches;
  std::vector<char> seen(grid.size());
  Cells group;
  for (int cell = owner * rules.cellsEach(); cell < (owner + 1) * rules.cellsEach(); ++cell) {
    // Skip most cells quickly: a group's first cell has a like block to its right or below it.
    const auto isAlike = [&](int step) {
      return kindOf(grid[std::min(cell + step, last)]) == kindOf(grid[cell]);
    };
    if (grid[cell] == gap || !(isAlike(1) || isAlike(rules.columns))) {
      continue;
    }
    addGroup(rules, grid, cell, kindOf, seen, group);
    if (group.size() >= matchSize) {
      matches.push_back(group);
    }
  }
  return matches;
}

Cells dormantBlocks(const Rules& rules, const Grid& grid, int owner) {
  Cells cells;
  for (const Cells& match : matchesOn(rules, grid, owner)) {
    std::ranges::copy_if(match, std::back_inserter(cells),
                         [&](int cell) { return !isActive(grid[cell]); });
  }
  return cells;
}

Cells strayBlocks(const Rules& rules, const Grid& grid, int owner) {
  Cells strays;
  std::vector<char> seen(grid.size());
  Cells group;
  for (int cell = owner * rules.cellsEach(); cell < (owner + 1) * rules.cellsEach(); ++cell) {
    if (isActive(grid[cell]) && grid[cell] != activeCharacter) {
      addGroup(rules, grid, cell, itself, seen, group);
      strays.insert(strays.end(), group.begin(),
                    group.size() < matchSize ? group.end() : group.begin());
    }
  }
  return strays;
}

bool touchesActiveMatch(const Rules& rules, const Grid& grid, int cell) {
  std::vector<char> seen(grid.size());
  Cells group;
  return std::ranges::any_of(neighboursOf(rules, cell), [&](int other) {
    addGroup(rules, grid, other, itself, seen, group);
    return rules.ownerOf(other) == rules.ownerOf(cell) && isActive(grid[other]) &&
           group.size() >= matchSize;
  });
}

int countAfloat(const Rules& rules, const Grid& grid, int owner) {
  int afloat = 0;
  for (int column = 0; column < rules.columns; ++column) {
    int resting = 0;
    for (int height = 0; height < rules.depth; ++height) {
      if (grid[cellAt(rules, owner, column, height)] == activeCharacter) {
        ++(height == resting ? resting : afloat);
      }
    }
  }
  return afloat;
}

bool mustBlast(const Rules& rules, const Board& board) {
  if (board.phase != Phase::start || rules.characters[board.player] != Character::koray) {
    return false;
  }
  return !cellsHolding(rules, board.grid, board.player, activeCharacter).empty();
}

bool isOver(const Board& board) {
  return std::ranges::count(board.fighters, 0, &Fighter::health) > 0;
}

Board startBoard(const Rules& rules) {
  return {Grid(rules.cells(), gap),
          0,
          Phase::deal,
          rules.movesATurn,
          {Fighter{rules.health}, Fighter{rules.health}}};
}

std::vector<int> drawBlocks(const Rules& rules, const Board& board, int seed) {
  std::minstd_rand random(seed);
  std::vector<int> blocks(gapsOf(board.grid).size());
  std::ranges::generate(blocks, [&] { return drawKind(random); });
  for (int owner = 0; board.phase == Phase::deal && owner < 2;) {
    Cells matched = dormantBlocks(rules, blocks, owner);
    std::ranges::sort(matched);
    if (matched.empty()) {
      ++owner;
      continue;
    }
    int& block = blocks[matched[random() % matched.size()]];
    for (const int replaced = block; block == replaced;) {
      block = drawKind(random);
    }
  }
  return blocks;
}

Played apply(const Rules& rules, const Board& board, const Action& action) {
  Played played{board};
  const auto& operands = action.operands;
  switch (action.verb) {
  case Verb::swap: swapBlocks(rules, operands, played); break;
  case Verb::remove: removeBlock(rules, operands[0], played); break;
  case Verb::activate:
    played.board.grid[operands[0]] = activeCharacter;
    --played.board.movesLeft;
    break;
  case Verb::blast: blast(rules, operands[0], played); break;
  case Verb::resolve: resolve(rules, played); break;
  case Verb::end: played.board.movesLeft = 0; break;
  default: fill(rules, operands, played);
  }
  moveOn(rules, played.board);
  return played;
}

} // namespace mangala::duel
