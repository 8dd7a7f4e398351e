#include "games/ludo/parts.h"

namespace mangala::ludo {
namespace {

void addIfPlayable(const Rules& rules, const Board& board, std::vector<Position>& positions) {
  if (!whyUnreachable(rules, board) && !hasWon(board, board.player)) {
    positions.push_back(positionOf(board));
  }
}

std::vector<Position> edgeCases(const Rules& rules) {
  // Converts the first player's progress to the second player's progress on the same square.
  const auto at = [&](int progress) {
    return (progress + trackSquares - seatsApart * seatOf(rules, 1)) % trackSquares;
  };
  const std::vector<std::pair<Tokens, Tokens>> boards{
      // A pair and a single token ahead, and a safe square to share.
      {{1, 2, 5, inYard}, {at(4), at(4), at(7), at(8)}},
      // Opponents on the start square.
      {{inYard, inYard, 49, 50}, {at(0), at(0), at(1), inYard}},
      // Round the end of the track, and into the home column.
      {{45, 50, 53, 55}, {at(51), at(48), 50, 55}},
      {{atHome, atHome, atHome, 51}, {atHome, atHome, 52, 54}},
      {{atHome, atHome, inYard, 55}, {inYard, inYard, inYard, inYard}}};
  std::vector<Position> positions;
  for (const auto& [first, second] : boards) {
    Board board = startBoard();
    board.tokens[0] = first;
    board.tokens[1] = second;
    for (board.roll = 1; board.roll <= dieFaces; ++board.roll) {
      addIfPlayable(rules, board, positions);
      addIfPlayable(rules, {board.tokens, 1, board.roll, 1}, positions);
    }
    addIfPlayable(rules, {board.tokens, 0, dieFaces, voidSix - 1}, positions);
  }
  return positions;
}

/// Adds each board made by applying `change` to one token's progress.
template <class Change>
void addChanges(const Rules& rules, const Position& position, Change change,
                std::vector<Position>& positions) {
  for (int i = 0; i < rules.players * tokensEach; ++i) {
    Board board = boardOf(position);
    int& progress = board.tokens[i / tokensEach][i % tokensEach];
    if (const int changed = change(progress); progress != inYard && changed <= atHome) {
      progress = changed;
      addIfPlayable(rules, board, positions);
    }
  }
}

std::vector<Position> withATokenInTheYard(const Rules& rules, const Position& position) {
  std::vector<Position> positions;
  addChanges(rules, position, [](int) { return inYard; }, positions);
  return positions;
}

std::vector<Position> withAnotherRollOrSquare(const Rules& rules, const Position& position) {
  std::vector<Position> positions;
  Board board = boardOf(position);
  for (board.roll = 1; !position.awaitsChance && board.roll <= dieFaces; ++board.roll) {
    if (board.roll != boardOf(position).roll) {
      addIfPlayable(rules, board, positions);
    }
  }
  for (const int step : {1, -1}) {
    addChanges(rules, position, [&](int progress) { return progress + step; }, positions);
  }
  return positions;
}

} // namespace

Samples samplesOf(const Rules& rules) {
  return {std::bind_front(edgeCases, rules), std::bind_front(withATokenInTheYard, rules),
          std::bind_front(withAnotherRollOrSquare, rules)};
}

} // namespace mangala::ludo
