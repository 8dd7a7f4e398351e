#include "games/sowing/rules.h"

#include <numeric>
#include <utility>

namespace mangala::sowing {
namespace {

void sow(const Rules& rules, int pit, Turn& turn) {
  turn.path = sowingPath(rules, pit, std::exchange(turn.board[pit], 0));
  int previous = pit;
  for (const int cell : turn.path) {
    ++turn.board[cell];
    turn.skippedStore |= cell == (std::exchange(previous, cell) + 2) % rules.cells();
  }
  turn.landingCount = turn.board[turn.path.back()];
}

/// Moves a pit's stones to the mover's store.
void take(const Rules& rules, int pit, Turn& turn) {
  const int stones = std::exchange(turn.board[pit], 0);
  turn.board[rules.store(turn.mover)] += stones;
  turn.capturedPits.push_back(pit);
  if (rules.owner(pit) != turn.mover) {
    turn.captured += stones;
  }
}

void evenCapture(const Rules& rules, int last, Turn& turn) {
  if (rules.evenCapture && turn.board[last] % 2 == 0) {
    turn.capture = Capture::even;
    take(rules, last, turn);
  }
}

void emptyPitCapture(const Rules& rules, int last, Turn& turn) {
  if (rules.emptyPitCapture == EmptyPitCapture::never || turn.board[last] != 1) {
    return;
  }
  const bool facesStones = turn.board[rules.opposite(last)] > 0;
  if (facesStones || rules.emptyPitCapture == EmptyPitCapture::always) {
    turn.capture = Capture::emptyPit;
    take(rules, last, turn);
  }
  if (facesStones) {
    take(rules, rules.opposite(last), turn);
  }
}

Player collector(const Rules& rules, const Turn& turn) {
  switch (rules.remainder) {
  case Remainder::emptySide: return turn.emptySide;
  case Remainder::owner: return opponent(turn.emptySide);
  case Remainder::mover: return turn.mover;
  default: return nobody;
  }
}

void sweep(const Rules& rules, Turn& turn) {
  const bool moverIsOut = stonesInRow(rules, turn.board, turn.mover) == 0;
  turn.emptySide = moverIsOut ? turn.mover : opponent(turn.mover);
  const Player other = opponent(turn.emptySide);
  for (int pit = rules.firstPit(other); pit < rules.store(other); ++pit) {
    if (turn.board[pit] > 0) {
      turn.sweptPits.push_back(pit);
      turn.swept += std::exchange(turn.board[pit], 0);
    }
  }
  turn.sweptTo = collector(rules, turn);
  if (turn.sweptTo != nobody) {
    turn.board[rules.store(turn.sweptTo)] += turn.swept;
  }
}

} // namespace

int stonesInRow(const Rules& rules, const Board& board, Player player) {
  return std::accumulate(board.begin() + rules.firstPit(player),
                         board.begin() + rules.store(player), 0);
}

Board startBoard(const Rules& rules) {
  Board board(rules.cells(), rules.stones);
  board[rules.store(1)] = 0;
  board[rules.store(2)] = 0;
  return board;
}

bool isOver(const Rules& rules, const Board& board) {
  return stonesInRow(rules, board, 1) == 0 || stonesInRow(rules, board, 2) == 0;
}

Player leader(const Rules& rules, const Board& board) {
  const int lead = board[rules.store(1)] - board[rules.store(2)];
  if (lead == 0) {
    return nobody;
  }
  return lead > 0 ? 1 : 2;
}

Player nextPlayer(const Turn& turn) {
  if (turn.endsGame) {
    return nobody;
  }
  return turn.extraTurn ? turn.mover : opponent(turn.mover);
}

std::vector<int> sowingPath(const Rules& rules, int pit, int stones) {
  std::vector<int> path;
  path.reserve(stones);
  // A lone stone that stayed would be no move at all.
  if (rules.firstStoneStays && stones > 1) {
    path.push_back(pit);
  }
  for (int cell = pit; std::ssize(path) < stones;) {
    cell = (cell + 1) % rules.cells();
    if (!rules.skipOpponentStore || cell != rules.store(opponent(rules.owner(pit)))) {
      path.push_back(cell);
    }
  }
  return path;
}

Turn playPit(const Rules& rules, const Board& board, int pit) {
  Turn turn;
  turn.mover = rules.owner(pit);
  turn.board = board;
  sow(rules, pit, turn);

  const int last = turn.path.back();
  if (!rules.isStore(last)) {
    turn.facing = turn.board[rules.opposite(last)];
    if (rules.owner(last) == turn.mover) {
      emptyPitCapture(rules, last, turn);
    } else {
      evenCapture(rules, last, turn);
    }
  }

  turn.endsGame = isOver(rules, turn.board);
  if (turn.endsGame) {
    sweep(rules, turn);
  } else {
    turn.extraTurn = rules.extraTurn && last == rules.store(turn.mover);
  }
  return turn;
}

} // namespace mangala::sowing
