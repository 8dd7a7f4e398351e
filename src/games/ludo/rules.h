#pragma once

#include <array>
#include <optional>

namespace mangala::ludo {

inline constexpr int seats = 4;
inline constexpr int tokensEach = 4;
inline constexpr int dieFaces = 6;
inline constexpr int trackSquares = 52;
inline constexpr int seatsApart = trackSquares / seats;
/// The distance from a start square to the next star.
inline constexpr int starDistance = 8;
/// With `voidsThirdSix`, this many sixes in a row end the turn.
inline constexpr int voidSix = 3;
inline constexpr int mostSixes = 1000;

// Values of a token's progress. The home column lies between `lastOnTrack` and `atHome`.
inline constexpr int inYard = -1;
inline constexpr int lastOnTrack = 50;
inline constexpr int atHome = 56;
inline constexpr int columnSquares = atHome - lastOnTrack - 1;

/// Used in place of a token's index when no token moves.
inline constexpr int pass = -1;

struct Rules {
  int players = seats;
  bool safeSquares = true;
  bool blocks = false;
  bool voidsThirdSix = true;
  bool rollAfterCapture = true;
  bool rollAfterHome = true;
  bool rollAfterIdleSix = false;
};

using Tokens = std::array<int, tokensEach>;

struct Board {
  /// Indexed by player, from 0. The tokens of absent players stay in the yard.
  std::array<Tokens, seats> tokens{};
  /// The player to move, from 0. Once the game is over, the winner.
  int player = 0;
  /// 0 until the die is rolled.
  int roll = 0;
  /// The number of sixes rolled in a row before this roll.
  int sixes = 0;
};

/// Why a token cannot use the roll.
enum class Obstacle { none, thirdSix, yard, home, overshoot, block };

Board startBoard();
int seatOf(const Rules& rules, int player);
/// Returns the square for a token's progress, or nothing if the token is off the shared track.
std::optional<int> squareOf(const Rules& rules, int player, int progress);
bool isSafe(const Rules& rules, int square);
/// Counts the player's tokens on the square.
int tokensOn(const Rules& rules, const Board& board, int player, int square);
/// Counts the player's tokens with the given progress.
int countAt(const Board& board, int player, int progress);
bool hasWon(const Board& board, int player);
/// Where the roll would bring a token, if nothing were in its way.
int progressAfter(int progress, int roll);
Obstacle obstacleTo(const Rules& rules, const Board& board, int token);
/// The token must be able to move. A player may `pass` only if no token can move.
Board afterMove(const Rules& rules, Board board, int token);

} // namespace mangala::ludo
