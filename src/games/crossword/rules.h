#pragma once

#include "games/crossword/tiles.h"

#include <functional>
#include <span>
#include <vector>

/// The rules alone. Players count from 0 here, and squares from 0 along the rows.
namespace mangala::crossword {

inline constexpr int side = 15;
inline constexpr int squareCount = side * side;
inline constexpr int centre = squareCount / 2;
inline constexpr int rackSize = 7;
inline constexpr int allTilesPoints = 50;
inline constexpr int challengePoints = 5;
inline constexpr int scorelessTurns = 3;
inline constexpr int mostPlayers = 4;

enum class Bonus { none, doubleLetter, tripleLetter, doubleWord, tripleWord };

constexpr Bonus bonusAt(int square) {
  constexpr std::string_view quarter = "T..d...T"
                                       ".D...t.."
                                       "..D...d."
                                       "d..D...d"
                                       "....D..."
                                       ".t...t.."
                                       "..d...d."
                                       "T..d...D";
  const auto folded = [](int line) { return std::min(line, side - 1 - line); };
  return Bonus(
      std::string_view(".dtDT").find(quarter[8 * folded(square / side) + folded(square % side)]));
}

constexpr int letterFactor(Bonus bonus) {
  return std::array{1, 2, 3, 1, 1}[static_cast<std::size_t>(bonus)];
}

constexpr int wordFactor(Bonus bonus) {
  return std::array{1, 1, 1, 2, 3}[static_cast<std::size_t>(bonus)];
}

using Squares = std::array<Tile, squareCount>;

enum class Penalty { loseTurn, fivePoints, free };

struct Rules {
  const TileSet* tiles = &english;
  int players = 2;
  /// Otherwise the list judges each play at once.
  bool hasChallenges = true;
  Penalty failedChallenge = Penalty::loseTurn;
  /// Takes blanks as their letters.
  std::function<bool(std::span<const Tile>)> isWord{};
};

enum class Phase { turn, deal, draw, challenge, over };

struct Board {
  std::array<int, mostPlayers> scores{};
  int player = 0;
  Phase phase = Phase::turn;
  /// Turns in a row, by anyone.
  int scoreless = 0;
  std::array<Tiles, mostPlayers> racks{};
  /// They go into the bag once their player has drawn.
  Tiles swapped{};
  Squares squares{};
  /// The squares of the play that may be challenged.
  std::array<std::uint8_t, rackSize> laid{};
  std::uint16_t laidCount = 0;
  /// 1 if the player after the one who draws has lost their turn.
  std::uint16_t skips = 0;
};

struct Laid {
  int square = 0;
  Tile tile = 0;
};

/// On empty squares of one line, in order.
using Placement = std::vector<Laid>;

struct Word {
  int first = 0;
  /// From one square to the next: 1 across, and `side` down.
  int step = 1;
  std::vector<Tile> tiles{};
  int factor = 1;
  int points = 0;
  bool isKnown = true;
};

enum class Ban { gap, centre, apart, alone, unknownWord };

struct Fault {
  Ban ban;
  int square;
};

struct Judgement {
  /// The main word first. For a single tile that is the one across, if there is one.
  std::vector<Word> words{};
  int points = 0;
  std::optional<Fault> fault{};

  /// The first, or null.
  const Word* unknownWord() const;
};

int sizeOf(const Tiles& tiles);
int valueOf(const Rules& rules, const Tiles& tiles);
/// Of each kind, how many are not in sight. Below 0 on a board that has too many.
std::array<int, asBlank> unseenOn(const Rules& rules, const Board& board);
int bagSize(const Rules& rules, const Board& board);
/// How many tiles the player takes from the bag to fill their rack.
int tilesDue(const Rules& rules, const Board& board);
int previousPlayer(const Rules& rules, const Board& board);

Judgement judge(const Rules& rules, const Squares& squares, const Placement& placement);
/// The play that may be challenged, which is taken off `squares`.
Placement lift(const Board& board, Squares& squares);

// Each of these must be legal.
Board afterPlay(const Rules& rules, Board board, const Placement& placement, int points);
Board afterSwap(const Rules& rules, Board board, const Tiles& tiles);
Board afterPass(const Rules& rules, Board board);
Board afterAnswer(const Rules& rules, Board board, bool challenges);
Board afterDraw(const Rules& rules, Board board, const Tiles& tiles);

struct Ending {
  /// Empty for a draw.
  std::optional<int> winner{};
  /// The top score is shared, and the scores before the racks were counted name the winner.
  bool isTieBreak = false;
};

/// The game must be over.
Ending endingOf(const Rules& rules, const Board& board);

/// With every tile `hidden` but the viewer's own. A viewer who does not play sees none.
Board viewOf(Board board, int viewer);

} // namespace mangala::crossword
