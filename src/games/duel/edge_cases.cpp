#include "games/duel/parts.h"

namespace mangala::duel {
namespace {

/// A corner of a board: rows of four blocks, from the centre line outwards.
using Corner = std::vector<std::array<int, 4>>;

/// Fills a board. Outside the corner it uses only reserve kinds, with no two neighbours alike.
void lay(const Rules& rules, int owner, const Corner& corner, Grid& grid) {
  for (int height = 0; height < rules.depth; ++height) {
    for (int column = 0; column < rules.columns; ++column) {
      const bool isGiven = height < std::ssize(corner) && column < 4;
      grid[cellAt(rules, owner, column, height)] =
          isGiven ? corner[height][column] : 1 + (column + 2 * height) % reserveKinds;
    }
  }
}

} // namespace

std::vector<Position> edgeCases(const Rules& rules) {
  const Corner everyKind{{11, 11, 11, 11}, {12, 12, 12, 12}, {9, 9, 9, 9}};
  const Corner guarded{{14, 8, 8, 8}, {6, 8, 14, 6}};
  const Corner nearMatches{{13, 13, 5, 13}, {5, 13, 5, 13}, {12, 12, 12, 12}};
  std::vector<Position> positions;
  const auto add = [&](int player, Phase phase, const Corner& own, Fighter opponent) {
    Board board = startBoard(rules);
    lay(rules, player, own, board.grid);
    lay(rules, 1 - player, guarded, board.grid);
    board.player = player;
    board.phase = phase;
    board.fighters[1 - player] = opponent;
    if (!whyUnreachable(rules, board)) {
      positions.push_back(positionOf(board));
    }
  };
  for (const int player : {0, 1}) {
    for (const Fighter opponent : {Fighter{1}, {rules.health, 1}, {rules.health, 3}, {1, 9}}) {
      add(player, Phase::start, everyKind, opponent);
    }
    add(player, Phase::start, guarded, {rules.health});
  }
  add(1, Phase::moves, nearMatches, {rules.health});
  return positions;
}

} // namespace mangala::duel
