#include "games/ludo/rules.h"

#include <algorithm>

namespace mangala::ludo {
namespace {

bool isThirdSix(const Rules& rules, const Board& board) {
  return rules.voidsThirdSix && board.roll == dieFaces && board.sixes + 1 == voidSix;
}

bool isBlocked(const Rules& rules, const Board& board, int progress) {
  const auto square = squareOf(rules, board.player, progress);
  if (!square || isSafe(rules, *square)) {
    return false;
  }
  for (int other = 0; other < rules.players; ++other) {
    if (other != board.player && tokensOn(rules, board, other, *square) > 1) {
      return true;
    }
  }
  return false;
}

/// Sends the opponents' tokens on the square back to their yards. Returns whether there were any.
bool capture(const Rules& rules, Board& board, std::optional<int> square) {
  if (!square || isSafe(rules, *square)) {
    return false;
  }
  bool hasCaptured = false;
  for (int other = 0; other < rules.players; ++other) {
    for (int& progress : board.tokens[other]) {
      if (other != board.player && squareOf(rules, other, progress) == square) {
        progress = inYard;
        hasCaptured = true;
      }
    }
  }
  return hasCaptured;
}

Board passTheDie(const Rules& rules, Board board, bool rollsAgain) {
  const bool countsSix = rollsAgain && board.roll == dieFaces;
  board.sixes = countsSix ? std::min(board.sixes + 1, mostSixes) : 0;
  board.player = rollsAgain ? board.player : (board.player + 1) % rules.players;
  board.roll = 0;
  return board;
}

} // namespace

Board startBoard() {
  Board board;
  board.tokens.fill({inYard, inYard, inYard, inYard});
  return board;
}

int seatOf(const Rules& rules, int player) {
  return rules.players == 2 ? 2 * player : player;
}

std::optional<int> squareOf(const Rules& rules, int player, int progress) {
  if (progress == inYard || progress > lastOnTrack) {
    return std::nullopt;
  }
  return (seatsApart * seatOf(rules, player) + progress) % trackSquares;
}

bool isSafe(const Rules& rules, int square) {
  return rules.safeSquares && (square % seatsApart == 0 || square % seatsApart == starDistance);
}

int tokensOn(const Rules& rules, const Board& board, int player, int square) {
  return static_cast<int>(std::ranges::count_if(board.tokens[player], [&](int progress) {
    return squareOf(rules, player, progress) == square;
  }));
}

int countAt(const Board& board, int player, int progress) {
  return static_cast<int>(std::ranges::count(board.tokens[player], progress));
}

bool hasWon(const Board& board, int player) {
  return countAt(board, player, atHome) == tokensEach;
}

int progressAfter(int progress, int roll) {
  return progress == inYard ? 0 : progress + roll;
}

Obstacle obstacleTo(const Rules& rules, const Board& board, int token) {
  const int from = board.tokens[board.player][token];
  const int to = progressAfter(from, board.roll);
  if (from == atHome) {
    return Obstacle::home;
  }
  if (isThirdSix(rules, board)) {
    return Obstacle::thirdSix;
  }
  if (from == inYard && board.roll != dieFaces) {
    return Obstacle::yard;
  }
  if (to > atHome) {
    return Obstacle::overshoot;
  }
  for (int progress = from + 1; rules.blocks && progress <= to; ++progress) {
    if (isBlocked(rules, board, progress)) {
      return Obstacle::block;
    }
  }
  return Obstacle::none;
}

Board afterMove(const Rules& rules, Board board, int token) {
  const bool isSix = board.roll == dieFaces;
  if (token == pass) {
    return passTheDie(rules, board, isSix && rules.rollAfterIdleSix && !isThirdSix(rules, board));
  }
  int& progress = board.tokens[board.player][token];
  progress = progressAfter(progress, board.roll);
  const bool hasCaptured = capture(rules, board, squareOf(rules, board.player, progress));
  if (hasWon(board, board.player)) {
    return {board.tokens, board.player};
  }
  return passTheDie(rules, board,
                    isSix || (hasCaptured && rules.rollAfterCapture) ||
                        (progress == atHome && rules.rollAfterHome));
}

} // namespace mangala::ludo
