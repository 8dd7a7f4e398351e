#include "search/general_solver.h"

#include <algorithm>
#include <map>

namespace mangala {
namespace {

class GeneralSolver final : public Solver {
public:
  GeneralSolver(const Game& game, SolverSettings settings)
      : game_(&game), settings_(std::move(settings)) {}

  Bounds range(const Position& /*position*/) const override {
    return {-game_->greatestLead(), game_->greatestLead()};
  }

  std::optional<Bounds> test(const Position& position, int lead) override {
    try {
      return search(position, lead);
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  void forget() override {
    known_.clear();
    nodes_ = 0;
  }

  Progress progress() const override { return {nodes_}; }

private:
  struct Stopped {};
  static constexpr std::size_t bytesAnEntry = 256;

  Bounds afterMove(const Position& position, const Move& move, int lead) {
    const Position next = game_->next(position, move);
    if (next.isOver()) {
      const int final = leadOf(*game_, next, position.mover);
      return {final, final};
    }
    if (next.mover == position.mover) {
      return search(next, lead);
    }
    const Bounds theirs = search(next, 1 - lead);
    return {-theirs.upper, -theirs.lower};
  }

  Bounds search(const Position& position, int lead) {
    if (++nodes_ % 256 == 0 && !settings_.mayGoOn(progress())) {
      throw Stopped();
    }
    const auto found = known_.find(position);
    Bounds bounds = found == known_.end() ? range(position) : found->second;
    if (bounds.lower >= lead || bounds.upper < lead) {
      return bounds;
    }
    int upper = bounds.lower;
    for (const auto& move : game_->legalMoves(position)) {
      const Bounds after = afterMove(position, move, lead);
      bounds.lower = std::max(bounds.lower, after.lower);
      upper = bounds.lower >= lead ? bounds.upper : std::max(upper, after.upper);
      if (bounds.lower >= lead) {
        break;
      }
    }
    bounds.upper = upper;
    if (known_.size() >= settings_.memoryBytes / bytesAnEntry) {
      known_.clear();
    }
    return known_[position] = bounds;
  }

  const Game* game_;
  SolverSettings settings_;
  std::map<Position, Bounds> known_;
  std::uint64_t nodes_ = 0;
};

} // namespace

int leadOf(const Game& game, const Position& position, Player player) {
  auto score = game.score(position);
  const int own = score[player - 1];
  score.erase(score.begin() + player - 1);
  return own - *std::ranges::max_element(score);
}

std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings) {
  auto own = game.solver(settings);
  return own ? std::move(own) : std::make_unique<GeneralSolver>(game, settings);
}

} // namespace mangala
