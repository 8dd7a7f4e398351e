#include "games/crossword/parts.h"

namespace mangala::crossword {
namespace {

/// Builds a board with one word. Use only letters that both tile sets have, and short racks, which
/// keep the plays few.
Board withWord(const Rules& rules, int first, int step, std::string_view word,
               std::string_view rack) {
  Board board;
  for (const char letter : word) {
    board.squares[first] = tileOf(*rules.tiles, letter).value();
    first += step;
  }
  board.racks[0] = readTiles(*rules.tiles, rack).orRefuse();
  for (int player = 1; player < rules.players; ++player) {
    board.racks[player] = readTiles(*rules.tiles, player == 1 ? "EK" : "E").orRefuse();
  }
  return board;
}

/// Shrinks the bag to `size` by laying its tiles on the lower half of the board, in no real words.
Board withBagOf(const Rules& rules, Board board, int size) {
  auto unseen = unseenOn(rules, board);
  Tile kind = 1;
  for (int square = centre - side / 2; bagSize(rules, board) > size; ++square) {
    while (unseen[kind] == 0) {
      ++kind;
    }
    if (board.squares[square] == 0) {
      --unseen[kind];
      board.squares[square] = kind == blank ? 1 + asBlank : kind;
    }
  }
  return board;
}

} // namespace

std::vector<Position> edgeCases(const Rules& rules) {
  const Board upright = withWord(rules, centre - 3 * side, side, "COAT", "AT");
  Board stalled = upright;
  stalled.scoreless = scorelessTurns * rules.players - 1;
  // The last two boards let a play reach the edge and its triple word squares.
  std::vector<Board> boards{withWord(rules, centre, 1, "", "AT?"),
                            stalled,
                            withBagOf(rules, upright, 0),
                            withBagOf(rules, upright, 1),
                            withBagOf(rules, upright, rackSize - 1),
                            withBagOf(rules, upright, rackSize),
                            withWord(rules, centre, 1, "MONSTEr", "SO"),
                            withWord(rules, centre, side, "MONSTEr", "SO")};
  // Plays that await a challenge, with a known word and with an unknown word.
  for (const Board& before : {stalled, withBagOf(rules, upright, 0)}) {
    for (const char* play : {"5H CAT", "5H CTA"}) {
      const Action action = actionOf(rules, before.squares, play).orRefuse();
      if (rules.hasChallenges) {
        boards.push_back(apply(rules, before, action, judgementOf(rules, before, action)));
      }
    }
  }
  std::vector<Position> positions;
  for (const Board& board : boards) {
    positions.push_back(positionOf(rules, board));
  }
  return positions;
}

std::vector<Position> simplerPositions(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  std::vector<Position> simpler;
  // With fewer than `rackSize` tiles in the bag, one more could change which moves are legal.
  const bool mayShrink = board.phase == Phase::turn && bagSize(rules, board) >= rackSize;
  for (Tile kind = 1; mayShrink && kind < hidden; ++kind) {
    if (Board less = board; less.racks[less.player][kind]-- > 0) {
      simpler.push_back(positionOf(rules, less));
    }
  }
  return simpler;
}

} // namespace mangala::crossword
