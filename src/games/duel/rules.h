#pragma once

#include <array>
#include <vector>

namespace mangala::duel {

// A cell holds a gap, an inactive block or an active block. A kind has its inactive block's number.
inline constexpr int gap = 0;
/// Blocks of kinds 1 to `reserveKinds` are added to a reserve when they resolve.
inline constexpr int reserveKinds = 4;
inline constexpr int sword = 5;
inline constexpr int shield = 6;
inline constexpr int character = 13;
inline constexpr int activeCharacter = 14;

inline constexpr int matchSize = 4;
inline constexpr int blastCells = 5;

struct Odds {
  int kind = 0;
  int weight = 0;
};
inline constexpr std::array<Odds, 7> blockOdds{
    {{1, 2}, {2, 2}, {3, 2}, {4, 2}, {sword, 2}, {shield, 2}, {character, 1}}};
inline constexpr int totalWeight = [] {
  int total = 0;
  for (const Odds odds : blockOdds) {
    total += odds.weight;
  }
  return total;
}();

enum class Character { karm, koray };

struct Rules {
  int columns = 8;
  int depth = 6;
  int health = 30;
  int movesATurn = 4;
  int absorbs = 1;
  std::array<Character, 2> characters{Character::karm, Character::koray};

  int cellsEach() const { return columns * depth; }
  int cells() const { return 2 * cellsEach(); }
  int ownerOf(int cell) const { return cell / cellsEach(); }
};

/// Row by row from the top left.
using Grid = std::vector<int>;
using Cells = std::vector<int>;

/// `start` covers the first two steps of a turn: blasting and resolving.
enum class Phase { deal, start, moves };

struct Fighter {
  int health = 0;
  int shield = 0;
  std::array<int, reserveKinds> reserves{};
};

struct Board {
  Grid grid;
  /// The player to move, from 0. Once the game is over, the winner.
  int player = 0;
  Phase phase = Phase::deal;
  int movesLeft = 0;
  std::array<Fighter, 2> fighters{};
};

enum class Verb { swap, remove, activate, blast, resolve, end, deal, fill };

struct Action {
  Verb verb = Verb::end;
  /// The cells that the move names. For chance, the new blocks in the order of the gaps.
  std::vector<int> operands{};
};

/// One effect of a move. Events are listed in the order in which they happened.
struct Event {
  enum class Kind { spend, destroy, spoil, sink, resolve, absorb, fall, match };

  Kind kind = Kind::match;
  Cells cells;
  /// For blocks that travel, where each came from.
  Cells origins{};
};

struct Played {
  Board board;
  std::vector<Event> events{};
};

int kindOf(int block);
bool isActive(int block);
/// Returns the cells that share an edge with the cell, even across the centre line.
Cells neighboursOf(const Rules& rules, int cell);
/// Returns the cell in the owner's column that is `height` rows from the centre line.
int cellAt(const Rules& rules, int owner, int column, int height);
Cells cellsHolding(const Rules& rules, const Grid& grid, int owner, int block);
Cells gapsOf(const Grid& grid);
/// Returns the owner's groups of `matchSize` or more blocks of one kind, active or not.
std::vector<Cells> matchesOn(const Rules& rules, const Grid& grid, int owner);
/// Returns the blocks that are in a match but are not yet active.
Cells dormantBlocks(const Rules& rules, const Grid& grid, int owner);
/// Returns the owner's active blocks whose group is too small to be a match. Character blocks are
/// left out, because they may be active alone.
Cells strayBlocks(const Rules& rules, const Grid& grid, int owner);
bool touchesActiveMatch(const Rules& rules, const Grid& grid, int cell);
/// Counts the owner's active character blocks that could sink further.
int countAfloat(const Rules& rules, const Grid& grid, int owner);
bool mustBlast(const Rules& rules, const Board& board);
bool isOver(const Board& board);

Board startBoard(const Rules& rules);
/// Draws random blocks for the gaps, weighted by `blockOdds`. While a deal has a match, one random
/// block in a match is replaced with a block of another kind.
std::vector<int> drawBlocks(const Rules& rules, const Board& board, int seed);
/// The action must be legal.
Played apply(const Rules& rules, const Board& board, const Action& action);

} // namespace mangala::duel
