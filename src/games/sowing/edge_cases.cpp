#include "games/sowing/parts.h"

#include <algorithm>
#include <numeric>

namespace mangala::sowing {

std::vector<Position> edgeCasesOf(const Rules& rules) {
  std::vector<Position> positions;
  // Takes piles as (pit, stones) for player 1 to move, and puts the other stones in the stores.
  const auto add = [&](const std::vector<std::pair<int, int>>& piles) {
    Board board(rules.cells());
    for (const auto& [pit, stones] : piles) {
      board[pit] += stones;
    }
    const int spare = rules.totalStones() - std::accumulate(board.begin(), board.end(), 0);
    if (spare < 0) {
      return;
    }
    board[rules.store(1)] = spare / 2;
    board[rules.store(2)] = spare - spare / 2;
    positions.push_back({board, 1});
    std::rotate(board.begin(), board.begin() + rules.firstPit(2), board.end());
    positions.push_back({board, 2});
  };

  const int last = rules.pits - 1;
  const int theirFirst = rules.firstPit(2);
  const int theirLast = rules.store(2) - 1;
  // Land the last stone in every cell, on the first lap and on the second.
  for (int stones = 1; stones <= 2 * rules.cells() + 1; ++stones) {
    add({{last, stones}, {theirLast, 1 + stones % 2}});
  }
  // Captures and near misses that empty one row, the other, or both.
  const int second = std::min(1, last);
  for (const int facing : {1, 2, 3}) {
    add({{0, 1}, {rules.opposite(second), facing}});
    add({{0, 1}, {last, 2}, {rules.opposite(second), facing}});
    add({{0, 1}, {theirFirst, facing}});
    add({{last, 1}, {theirFirst, facing}});
    add({{0, 3}, {last, facing}, {theirFirst, 1}});
  }
  return positions;
}

std::vector<Position> withFewerStones(const Rules& rules, const Position& position) {
  std::vector<Position> positions;
  // An engine's bug may depend on the score, so try the opponent's store as well.
  for (const bool isToOwner : {true, false}) {
    for (int pit = 0; pit < rules.cells(); ++pit) {
      const int store = rules.store(isToOwner ? rules.owner(pit) : opponent(rules.owner(pit)));
      for (int left = 0; left < position.state[pit] && !rules.isStore(pit); ++left) {
        Position fewer = position;
        fewer.state[store] += fewer.state[pit] - left;
        fewer.state[pit] = left;
        if (!isOver(rules, fewer.state)) {
          positions.push_back(fewer);
        }
      }
    }
  }
  return positions;
}

std::vector<Position> withOneStoneMoved(const Rules& rules, const Position& position) {
  std::vector<Position> positions;
  for (int from = 0; from < rules.cells(); ++from) {
    for (int to = 0; to < rules.cells() && position.state[from] > 0; ++to) {
      Position moved = position;
      --moved.state[from];
      ++moved.state[to];
      if (from != to && !isOver(rules, moved.state)) {
        positions.push_back(moved);
      }
    }
  }
  return positions;
}

} // namespace mangala::sowing
