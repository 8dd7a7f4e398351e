#include "engine/lead.h"
#include "engine/reading.h"
#include "engine/search/solve.h"

#include <map>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

struct Stopped {};

Bounds boundsFromMaterial(const Game& game, const Position& position, Player player) {
  const int lead = leadOf(game, position, player);
  const int open = position.isOver() ? 0 : game.piecesInPlay(position);
  return {lead - open, lead + open};
}

/// A depth-first proof in one game, which caches the bounds that it finds.
class Proof {
public:
  /// Puts the moves in the order to try.
  using MoveOrder = std::function<void(const Position&, std::vector<Move>&)>;
  using Visit = std::function<void(const Position&, const Move&)>;

  Proof(const Game& game, MoveOrder orderMoves, Visit visit)
      : game_(&game), orderMoves_(std::move(orderMoves)), visit_(std::move(visit)) {}

  /// Whether the mover can force that lead.
  bool reaches(const Position& position, int lead, int depth = 0) {
    // Limit the depth, because a faulty engine may repeat positions for ever.
    constexpr int longestGame = 500;
    auto known = known_.find(position);
    if (known == known_.end()) {
      known = known_.emplace(position, boundsFromMaterial(*game_, position, position.mover)).first;
    }
    Bounds& bounds = known->second;
    if (lead <= bounds.lower || lead > bounds.upper) {
      return lead <= bounds.lower;
    }
    if (depth > longestGame) {
      throw Stopped();
    }
    auto moves = game_->legalMoves(position);
    orderMoves_(position, moves);
    const bool isReached = std::ranges::any_of(moves, [&](const Move& move) {
      visit_(position, move);
      const Position after = game_->next(position, move);
      if (after.isOver()) {
        return leadOf(*game_, after, position.mover) >= lead;
      }
      return after.mover == position.mover ? reaches(after, lead, depth + 1)
                                           : !reaches(after, 1 - lead, depth + 1);
    });
    (isReached ? bounds.lower : bounds.upper) = isReached ? lead : lead - 1;
    return isReached;
  }

  void forget() { known_.clear(); }
  std::size_t size() const { return known_.size(); }

private:
  const Game* game_;
  MoveOrder orderMoves_;
  Visit visit_;
  std::map<Position, Bounds> known_;
};

class GuidedSolver final : public Solver {
public:
  GuidedSolver(const Game& game, SolverSettings settings)
      : game_(&game), model_(game.model()), settings_(std::move(settings)),
        modelSolver_(model_->solver(
            {.memoryBytes = std::min(settings_.memoryBytes / 2, std::size_t{64} << 20),
             .isForProofs = settings_.isForProofs,
             .mayGoOn = [this](auto&) { return mayGoOn(); }})),
        dryRun_(*model_, std::bind_front(&GuidedSolver::orderMoves, this),
                std::bind_front(&GuidedSolver::plan, this)),
        proof_(game, std::bind_front(&GuidedSolver::orderMoves, this),
               [this](auto&&...) { count(nodes_); }) {}

  Bounds range(const Position& position) const override {
    return boundsFromMaterial(*game_, position, position.mover);
  }

  /// Runs the proof on the model first, so that the external engine can be asked for all its moves
  /// in one batch.
  std::optional<Bounds> test(const Position& position, int lead) override {
    try {
      planned_.clear();
      dryRunNodes_ = nodes_;
      if (isOpenInModel(position)) {
        dryRun_.reaches(position, lead);
      }
      game_->prefetch(planned_);
      const Bounds all = range(position);
      return proof_.reaches(position, lead) ? Bounds{lead, all.upper} : Bounds{all.lower, lead - 1};
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  /// Guesses the model's exact value. If the two engines agree, two proofs then settle the value.
  int guess(const Position& position) override {
    return isOpenInModel(position) ? modelValue(position).value_or(0) : 0;
  }

  void forget() override {
    modelSolver_->forget();
    dryRun_.forget();
    proof_.forget();
    values_.clear();
    nodes_ = dryRunNodes_ = 0;
  }

  Progress progress() const override { return {std::max(nodes_, dryRunNodes_)}; }

private:
  bool mayGoOn() const {
    constexpr std::size_t bytesOfAPosition = 600;
    // The model's nodes are much cheaper than the external engine's, but they must count too, or
    // the search might never stop.
    constexpr std::uint64_t modelNodesAMove = 100;
    return proof_.size() + dryRun_.size() < settings_.memoryBytes / bytesOfAPosition &&
           settings_.mayGoOn({progress().nodes + modelSolver_->progress().nodes / modelNodesAMove});
  }

  void count(std::uint64_t& nodes) const {
    constexpr std::uint64_t nodesBetweenChecks = 64;
    if (++nodes % nodesBetweenChecks == 0 && !mayGoOn()) {
      throw Stopped();
    }
  }

  void plan(const Position& position, const Move& move) {
    count(dryRunNodes_);
    planned_.push_back({position, {move}});
  }

  bool isOpenInModel(const Position& position) const {
    const auto same = parseBoardJson(*model_, model_->writeBoard(position));
    return same && !same->isOver();
  }

  std::optional<int> modelValue(const Position& position) {
    if (const auto known = values_.find(position); known != values_.end()) {
      return known->second;
    }
    Bounds value = modelSolver_->range(position);
    for (int lead = modelSolver_->guess(position); !value.isExact();) {
      lead = std::clamp(lead, value.lower + 1, value.upper);
      const auto answer = modelSolver_->test(position, lead);
      if (!answer) {
        return std::nullopt;
      }
      value = {std::max(value.lower, answer->lower), std::min(value.upper, answer->upper)};
      lead = answer->lower >= lead ? value.lower : value.upper;
    }
    return values_[position] = value.lower;
  }

  /// Sorts the best moves first, because they give the shortest proof.
  void orderMoves(const Position& position, std::vector<Move>& moves) {
    std::map<Move, std::pair<int, int>> worth;
    for (const Move& move :
         isOpenInModel(position) ? model_->legalMoves(position) : std::vector<Move>()) {
      const Position after = model_->next(position, move);
      const auto value = after.isOver() ? std::optional(leadOf(*model_, after, position.mover))
                                        : modelValue(after);
      if (!value) {
        throw Stopped();
      }
      const bool isMovers = after.isOver() || after.mover == position.mover;
      worth[move] = {isMovers ? -*value : *value, after.isOver() ? 0 : model_->piecesInPlay(after)};
    }
    std::ranges::stable_sort(moves, {}, [&](const Move& move) { return worth[move]; });
  }

  const Game* game_;
  const Game* model_;
  SolverSettings settings_;
  std::unique_ptr<Solver> modelSolver_;
  Proof dryRun_;
  Proof proof_;
  std::vector<PlannedMoves> planned_;
  std::map<Position, int> values_;
  std::uint64_t nodes_ = 0;
  std::uint64_t dryRunNodes_ = 0;
};

} // namespace

std::unique_ptr<Solver> guidedSolver(const Game& game, const SolverSettings& settings) {
  return std::make_unique<GuidedSolver>(game, settings);
}

} // namespace mangala
