#include "engine/lead.h"
#include "engine/search/guided_solver.h"
#include "engine/search/lookahead.h"
#include "engine/search/solve.h"

namespace mangala {
namespace {

class GeneralSolver final : public Solver {
public:
  GeneralSolver(const Game& game, const SolverSettings& settings)
      : most_(game.greatestLead()), lookahead_(game, settings) {}

  Bounds range(const Position& /*position*/) const override { return {-most_, most_}; }

  std::optional<Bounds> test(const Position& position, int lead) override {
    try {
      for (int depth = 1;; ++depth) {
        if (lookahead_.forces(position, position.mover, lead, depth)) {
          return Bounds{lead, most_};
        }
        if (lookahead_.prevents(position, position.mover, lead, depth)) {
          return Bounds{-most_, lead - 1};
        }
      }
    } catch (const Lookahead::Stopped&) {
      return std::nullopt;
    }
  }

  void forget() override { lookahead_.forget(); }
  Progress progress() const override { return {lookahead_.nodes()}; }

private:
  int most_;
  Lookahead lookahead_;
};

} // namespace

std::unique_ptr<Solver> solverFor(const Game& game, const SolverSettings& settings) {
  requirePerfectPlay(game);
  if (game.model() != nullptr && game.model()->hasSolver()) {
    return guidedSolver(game, settings);
  }
  return game.hasSolver() ? game.solver(settings) : std::make_unique<GeneralSolver>(game, settings);
}

} // namespace mangala
