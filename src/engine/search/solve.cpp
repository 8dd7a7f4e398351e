#include "engine/search/solve.h"

#include "engine/lead.h"

#include <algorithm>
#include <numeric>

namespace mangala {
namespace {

Bounds seenBy(Player player, const Position& position, Bounds bounds) {
  return position.mover == player ? bounds : Bounds{-bounds.upper, -bounds.lower};
}

void narrow(Bounds& bounds, Bounds more) {
  bounds = {std::max(bounds.lower, more.lower), std::min(bounds.upper, more.upper)};
}

} // namespace

Analysis::Analysis(const Game& game, Solver& solver, const Position& position)
    : solver_(&solver), position_(position), value_(solver.range(position)) {
  for (const auto& move : game.movesToPlay(position)) {
    const Position& after = afters_.emplace_back(game.next(position, move));
    const int lead = leadOf(game, after, position.mover);
    moves_.push_back({move, after.isOver() ? Bounds{lead, lead}
                                           : seenBy(position.mover, after, solver.range(after))});
  }
}

bool Analysis::solve() {
  // Use each answer as the next lead to test (the MTD(f) algorithm). Proofs near the true value
  // share most of their work.
  for (int guess = solver_->guess(position_); !value_.isExact();) {
    const int lead = std::clamp(guess, value_.lower + 1, value_.upper);
    const auto answer = solver_->test(position_, lead);
    if (!answer) {
      return false;
    }
    learn(*answer);
    guess = answer->lower >= lead ? value_.lower : value_.upper;
  }
  return true;
}

void Analysis::learn(Bounds bounds) {
  narrow(value_, bounds);
  for (auto& move : moves_) {
    move.value.upper = std::min(move.value.upper, value_.upper);
  }
}

void Analysis::tighten() {
  const int guess = solver_->guess(position_);
  while (!value_.isExact()) {
    const int centre = std::clamp(guess, value_.lower, value_.upper);
    const int below = centre - value_.lower;
    const int above = value_.upper - centre;
    const auto answer = solver_->test(position_, below > above ? value_.lower + 1 + below / 4
                                                               : value_.upper - above / 4);
    if (!answer) {
      return;
    }
    learn(*answer);
  }
}

std::optional<bool> Analysis::reaches(std::size_t move, int lead) {
  Bounds& bounds = moves_[move].value;
  if (bounds.lower < lead && bounds.upper >= lead) {
    const Position& after = afters_[move];
    const auto answer = solver_->test(after, after.mover == position_.mover ? lead : 1 - lead);
    if (!answer) {
      return std::nullopt;
    }
    narrow(bounds, seenBy(position_.mover, after, *answer));
  }
  return bounds.lower >= lead;
}

bool Analysis::solveEveryMove() {
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    const Bounds& bounds = moves_[move].value;
    const Position& after = afters_[move];
    int guess =
        bounds.isExact() ? 0 : solver_->guess(after) * (after.mover == position_.mover ? 1 : -1);
    while (!bounds.isExact()) {
      const auto isReached = reaches(move, std::clamp(guess, bounds.lower + 1, bounds.upper));
      if (!isReached) {
        return false;
      }
      guess = *isReached ? bounds.lower : bounds.upper;
    }
  }
  return true;
}

std::optional<Move> Analysis::bestMove() {
  // Try the solver's proving move first, because the proof for that move is already cached.
  std::vector<std::size_t> order(moves_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(
      order, [&, likely = solver_->provingMove(position_)](std::size_t move) {
        return moves_[move].value.lower >= value_.lower || moves_[move].move == likely;
      });
  for (const std::size_t move : order) {
    const auto isBest = reaches(move, value_.lower);
    if (isBest != false) {
      return isBest ? std::optional(moves_[move].move) : std::nullopt;
    }
  }
  throw std::logic_error("no move is worth the position's value");
}

std::vector<Outcome> bestLine(const Game& game, Solver& solver, Position position, int value) {
  std::vector<Outcome> line;
  while (!position.isOver()) {
    Analysis analysis(game, solver, position);
    analysis.assume(value);
    const auto move = analysis.bestMove();
    if (!move) {
      break;
    }
    line.push_back(game.play(position, *move));
    value = line.back().after.mover == position.mover ? value : -value;
    position = line.back().after;
  }
  return line;
}

} // namespace mangala
