#include "engine/lead.h"
#include "engine/search/lookahead.h"
#include "engine/search/solve.h"

#include <algorithm>

namespace mangala {
namespace {

/// Narrows both bounds by binary search, as far as this depth can prove.
void narrow(Lookahead& lookahead, const Position& position, Player player, int depth,
            Bounds& bounds) {
  for (int hope = bounds.upper; bounds.lower < hope;) {
    const int lead = hope - (hope - bounds.lower) / 2;
    if (lookahead.forces(position, player, lead, depth)) {
      bounds.lower = lead;
    } else {
      hope = lead - 1;
    }
  }
  for (int hope = bounds.lower; bounds.upper > hope;) {
    const int lead = hope + (bounds.upper - hope) / 2;
    if (lookahead.prevents(position, player, lead + 1, depth)) {
      bounds.upper = lead;
    } else {
      hope = lead + 1;
    }
  }
}

/// The side that is ahead wins as fast as it can, and the other side holds out as long as it can.
std::vector<Outcome> quickestLine(const Game& game, Lookahead& lookahead, Position position,
                                  Bounds range, int value, int depth) {
  const Player player = position.mover;
  const auto holdsFor = [&](bool isPlayer, const Position& at, int moves) {
    return isPlayer ? lookahead.forces(at, player, value, moves)
                    : lookahead.prevents(at, player, value + 1, moves);
  };
  // If the value is the best or the worst possible, only the side that gets it has a proof to
  // follow.
  const bool playerHurries = value == range.upper || (value >= 0 && value != range.lower);
  const bool otherMustHold = value != range.lower && value != range.upper;
  std::vector<Outcome> line;
  for (; !position.isOver() && depth > 0; --depth) {
    const bool hurries = (position.mover == player) == playerHurries;
    const Move best = std::ranges::max(game.legalMoves(position), {}, [&](const Move& move) {
      const Position after = game.next(position, move);
      int moves = 0;
      while (moves < depth && !holdsFor(playerHurries, after, moves)) {
        ++moves;
      }
      if (hurries) {
        return -moves;
      }
      return otherMustHold && !holdsFor(!playerHurries, after, depth - 1) ? -1 : moves;
    });
    line.push_back(game.play(position, best));
    position = line.back().after;
  }
  return line;
}

} // namespace

void solveToDepth(const Game& game, const Position& position, const SolverSettings& settings,
                  int depth, bool withMoves, Solution& solution) {
  requirePerfectPlay(game);
  const Bounds range = solverFor(game, settings)->range(position);
  solution = {.mover = position.mover, .value = range, .depth = 0};
  for (const auto& move : game.legalMoves(position)) {
    solution.moves.push_back({move, range});
  }
  Lookahead lookahead(game, settings);
  try {
    for (int reach = 1; reach <= depth && !solution.isComplete; ++reach) {
      narrow(lookahead, position, position.mover, reach, solution.value);
      if (solution.value.isExact() && solution.line.empty()) {
        solution.line = quickestLine(game, lookahead, position, range, solution.value.lower, reach);
      }
      for (auto& [move, value] :
           std::span(solution.moves).first(withMoves ? solution.moves.size() : 0)) {
        value.upper = std::min(value.upper, solution.value.upper);
        narrow(lookahead, game.next(position, move), position.mover, reach - 1, value);
      }
      solution.depth = reach;
      solution.isComplete =
          solution.value.isExact() &&
          (!withMoves || std::ranges::all_of(solution.moves, &Bounds::isExact, &MoveValue::value));
    }
  } catch (const Lookahead::Stopped&) {
    solution.isComplete = false;
  }
  solution.progress.nodes = lookahead.nodes();
}

} // namespace mangala
