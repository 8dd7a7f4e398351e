#pragma once

#include <array>
#include <optional>

namespace mangala::ludo {

inline constexpr int seats = 4;
inline constexpr int tokensEach = 4;
inline constexpr int dieFaces = 6;
inline constexpr int trackSquares = 52;
inline constexpr int seatsApart = trackSquares / seats;
/// From a start square to the next star.
inline constexpr int starDistance = 8;
/// The six in a row that `voidsThirdSix` is about.
inline constexpr int voidSix = 3;
inline constexpr int mostSixes = 1000;

// A token's progress. Between the last two lies its own home column.
inline constexpr int inYard = -1;
inline constexpr int lastOnTrack = 50;
inline constexpr int atHome = 56;
inline constexpr int columnSquares = atHome - lastOnTrack - 1;

/// In place of a token's index.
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
  /// By player, from 0. Those who do not play have theirs in the yard.
  std::array<Tokens, seats> tokens{};
  /// From 0. Once play is over, the winner.
  int player = 0;
  /// 0 until the die is rolled.
  int roll = 0;
  /// Rolled in a row before this roll.
  int sixes = 0;
};

/// Why a token cannot use the roll.
enum class Obstacle { none, thirdSix, yard, home, overshoot, block };

Board startBoard();
int seatOf(const Rules& rules, int player);
/// Absent off the shared track.
std::optional<int> squareOf(const Rules& rules, int player, int progress);
bool isSafe(const Rules& rules, int square);
/// How many of the player's tokens stand there.
int tokensOn(const Rules& rules, const Board& board, int player, int square);
/// How many of the player's tokens have that progress.
int countAt(const Board& board, int player, int progress);
bool hasWon(const Board& board, int player);
/// Where the roll would bring a token, if nothing were in its way.
int progressAfter(int progress, int roll);
Obstacle obstacleTo(const Rules& rules, const Board& board, int token);
/// The token must be free to move. Only a player with no such token may `pass`.
Board afterMove(const Rules& rules, Board board, int token);

} // namespace mangala::ludo
