#pragma once

#include "games/opponent.h"

/// Two-row sowing games with a store each, such as Mangala and Kalah.
///
/// A board lists player 1's pits, their store, player 2's pits, and their store. A move lifts a
/// pit and sows its stones one to a cell, in rising order. The last stone may capture or earn
/// another move. Play stops once either row is empty, and the fuller store wins.
namespace mangala::sowing {

inline constexpr int mostPits = 12;
inline constexpr int mostStones = 255;

enum class EmptyPitCapture { needsOpposite, always, never };
enum class Remainder { emptySide, owner, mover, nobody };
enum class Capture { none, even, emptyPit };

using Board = std::vector<int>;

struct Rules {
  int pits = 0;
  int stones = 0;
  bool firstStoneStays = false;
  bool skipOpponentStore = false;
  bool extraTurn = false;
  bool evenCapture = false;
  EmptyPitCapture emptyPitCapture = EmptyPitCapture::never;
  Remainder remainder = Remainder::nobody;

  int cells() const { return 2 * (pits + 1); }
  int totalStones() const { return 2 * pits * stones; }
  int firstPit(Player player) const { return (player - 1) * (pits + 1); }
  int store(Player player) const { return firstPit(player) + pits; }
  Player owner(int cell) const { return cell <= pits ? 1 : 2; }
  bool isStore(int cell) const { return cell % (pits + 1) == pits; }
  int opposite(int pit) const { return 2 * pits - pit; }
  /// The pit's place in its row, from 1, as players count.
  int pitNumber(int pit) const { return pit % (pits + 1) + 1; }
};

/// Everything that one move did.
struct Turn {
  Player mover = nobody;
  Board board;
  std::vector<int> path;
  bool skippedStore = false;
  /// Stones in the last cell just after the last stone landed, including that stone.
  int landingCount = 0;
  /// Stones in the pit opposite at that moment.
  int facing = 0;
  Capture capture = Capture::none;
  std::vector<int> capturedPits;
  /// Stones taken from the opponent's row.
  int captured = 0;
  bool extraTurn = false;
  bool endsGame = false;
  /// Whose row ran out; the mover's if both did.
  Player emptySide = nobody;
  std::vector<int> sweptPits;
  int swept = 0;
  Player sweptTo = nobody;
};

int stonesInRow(const Rules& rules, const Board& board, Player player);
Board startBoard(const Rules& rules);
bool isOver(const Rules& rules, const Board& board);
Player leader(const Rules& rules, const Board& board);
Player nextPlayer(const Turn& turn);

/// Returns the cell that each stone falls in, when `stones` stones are sown from the pit.
std::vector<int> sowingPath(const Rules& rules, int pit, int stones);

/// The pit must hold stones, and the game must not be over. The mover is the pit's owner.
Turn playPit(const Rules& rules, const Board& board, int pit);

} // namespace mangala::sowing
