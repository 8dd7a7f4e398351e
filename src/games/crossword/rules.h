#pragma once

#include "games/crossword/tiles.h"

#include <functional>
#include <span>
#include <vector>

/// The crossword rules. Here players count from 0, and squares count from 0 row by row.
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
  /// If false, a play with an unknown word is illegal, and there are no challenges.
  bool hasChallenges = true;
  Penalty failedChallenge = Penalty::loseTurn;
  /// Looks a word up. A blank counts as the letter that it stands for.
  std::function<bool(std::span<const Tile>)> isWord{};
};

enum class Phase { turn, deal, draw, challenge, over };

struct Board {
  std::array<int, mostPlayers> scores{};
  int player = 0;
  Phase phase = Phase::turn;
  /// The number of consecutive turns without a score, by any player.
  int scoreless = 0;
  std::array<Tiles, mostPlayers> racks{};
  /// Tiles that were swapped out. They return to the bag after the player has drawn.
  Tiles swapped{};
  Squares squares{};
  /// The squares of the play that may be challenged.
  std::array<std::uint8_t, rackSize> laid{};
  std::uint16_t laidCount = 0;
  /// 1 if the next player has lost their turn, and so is skipped after the draw.
  std::uint16_t skips = 0;
};

struct Laid {
  int square = 0;
  Tile tile = 0;
};

/// The tiles of one play, on empty squares of one line, in order.
using Placement = std::vector<Laid>;

struct Word {
  int first = 0;
  /// The index distance between the word's squares: 1 across, and `side` down.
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
  /// The main word comes first. For a single tile, the main word is the word across, if any.
  std::vector<Word> words{};
  int points = 0;
  std::optional<Fault> fault{};

  /// Returns the first word that is not in the list, or null.
  const Word* unknownWord() const;
};

int sizeOf(const Tiles& tiles);
int valueOf(const Rules& rules, const Tiles& tiles);
/// Counts the unseen tiles of each kind. A count is negative if the board has too many of the kind.
std::array<int, asBlank> unseenOn(const Rules& rules, const Board& board);
int bagSize(const Rules& rules, const Board& board);
/// How many tiles the player takes from the bag to fill their rack.
int tilesDue(const Rules& rules, const Board& board);
int previousPlayer(const Rules& rules, const Board& board);

Judgement judge(const Rules& rules, const Squares& squares, const Placement& placement);
/// Removes the play that may be challenged from `squares`, and returns it.
Placement lift(const Board& board, Squares& squares);

// Each function below requires its move to be legal.
Board afterPlay(const Rules& rules, Board board, const Placement& placement, int points);
Board afterSwap(const Rules& rules, Board board, const Tiles& tiles);
Board afterPass(const Rules& rules, Board board);
Board afterAnswer(const Rules& rules, Board board, bool challenges);
Board afterDraw(const Rules& rules, Board board, const Tiles& tiles);

struct Ending {
  /// Empty for a draw.
  std::optional<int> winner{};
  /// True if the top score is tied, and the scores before the racks were subtracted decide.
  bool isTieBreak = false;
};

/// The game must be over.
Ending endingOf(const Rules& rules, const Board& board);

/// Returns the scores as they were before the end-of-game adjustment for the racks.
std::array<int, mostPlayers> scoresBeforeRacks(const Rules& rules, const Board& board);

/// Replaces the tiles in other players' racks with `hidden`. A spectator sees no rack.
Board viewOf(Board board, int viewer);

} // namespace mangala::crossword
