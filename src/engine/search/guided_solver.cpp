#include "engine/search/guided_solver.h"

#include "engine/lead.h"
#include "engine/reading.h"

#include <map>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

struct Stopped {};

Bounds byTheCount(const Game& game, const Position& position, Player player) {
  const int lead = leadOf(game, position, player);
  const int open = position.isOver() ? 0 : game.piecesInPlay(position);
  return {lead - open, lead + open};
}

/// A depth-first proof in one game, which remembers its bounds.
class Proof {
public:
  /// Puts the moves in the order to try.
  using Advice = std::function<void(const Position&, std::vector<Move>&)>;
  using Visit = std::function<void(const Position&, const Move&)>;

  Proof(const Game& game, Advice advice, Visit visit)
      : game_(&game), advice_(std::move(advice)), visit_(std::move(visit)) {}

  /// Whether the mover can force that lead.
  bool reaches(const Position& position, int lead, int depth = 0) {
    // A faulty engine may go round in circles.
    constexpr int longestGame = 500;
    auto known = known_.find(position);
    if (known == known_.end()) {
      known = known_.emplace(position, byTheCount(*game_, position, position.mover)).first;
    }
    Bounds& bounds = known->second;
    if (lead <= bounds.lower || lead > bounds.upper) {
      return lead <= bounds.lower;
    }
    if (depth > longestGame) {
      throw Stopped();
    }
    auto moves = game_->legalMoves(position);
    advice_(position, moves);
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
  Advice advice_;
  Visit visit_;
  std::map<Position, Bounds> known_;
};

class GuidedSolver final : public Solver {
public:
  GuidedSolver(const Game& game, SolverSettings settings)
      : game_(&game), model_(game.search.model.get()), settings_(std::move(settings)),
        guide_(model_->search.solver(
            {.memoryBytes = std::min(settings_.memoryBytes / 2, std::size_t{64} << 20),
             .isForProofs = settings_.isForProofs,
             .mayGoOn = [this](auto&) { return mayGoOn(); }})),
        rehearsal_(*model_, std::bind_front(&GuidedSolver::advise, this),
                   std::bind_front(&GuidedSolver::plan, this)),
        proof_(game, std::bind_front(&GuidedSolver::advise, this),
               [this](auto&&...) { count(nodes_); }) {}

  Bounds range(const Position& position) const override {
    return byTheCount(*game_, position, position.mover);
  }

  /// The proof is first made in the model, so that all its moves can be asked for in one go.
  std::optional<Bounds> test(const Position& position, int lead) override {
    try {
      planned_.clear();
      rehearsed_ = nodes_;
      if (isOpenInModel(position)) {
        rehearsal_.reaches(position, lead);
      }
      game_->search.prepare(planned_);
      const Bounds all = range(position);
      return proof_.reaches(position, lead) ? Bounds{lead, all.upper} : Bounds{all.lower, lead - 1};
    } catch (const Stopped&) {
      return std::nullopt;
    }
  }

  /// The model's exact value, so that two proofs settle it if the engines agree.
  int guess(const Position& position) override {
    return isOpenInModel(position) ? modelValue(position).value_or(0) : 0;
  }

  void forget() override {
    guide_->forget();
    rehearsal_.forget();
    proof_.forget();
    values_.clear();
    nodes_ = rehearsed_ = 0;
  }

  Progress progress() const override { return {std::max(nodes_, rehearsed_)}; }

private:
  bool mayGoOn() const {
    constexpr std::size_t bytesOfAPosition = 600;
    // The guide's nodes are far cheaper, but it too must stop in the end.
    constexpr std::uint64_t guideNodesAMove = 100;
    return proof_.size() + rehearsal_.size() < settings_.memoryBytes / bytesOfAPosition &&
           settings_.mayGoOn({progress().nodes + guide_->progress().nodes / guideNodesAMove});
  }

  void count(std::uint64_t& nodes) const {
    if (++nodes % 64 == 0 && !mayGoOn()) {
      throw Stopped();
    }
  }

  void plan(const Position& position, const Move& move) {
    count(rehearsed_);
    planned_.push_back({position, {move}});
  }

  bool isOpenInModel(const Position& position) const {
    const auto same = parseBoardJson(*model_, model_->rules.writeBoard(position));
    return same && !same->isOver();
  }

  std::optional<int> modelValue(const Position& position) {
    if (const auto known = values_.find(position); known != values_.end()) {
      return known->second;
    }
    Bounds value = guide_->range(position);
    for (int lead = guide_->guess(position); !value.isExact();) {
      lead = std::clamp(lead, value.lower + 1, value.upper);
      const auto answer = guide_->test(position, lead);
      if (!answer) {
        return std::nullopt;
      }
      value = {std::max(value.lower, answer->lower), std::min(value.upper, answer->upper)};
      lead = answer->lower >= lead ? value.lower : value.upper;
    }
    return values_[position] = value.lower;
  }

  /// The best moves come first, as they leave the most room, and so the shortest proof.
  void advise(const Position& position, std::vector<Move>& moves) {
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
  std::unique_ptr<Solver> guide_;
  Proof rehearsal_;
  Proof proof_;
  std::vector<Search::Query> planned_;
  std::map<Position, int> values_;
  std::uint64_t nodes_ = 0;
  std::uint64_t rehearsed_ = 0;
};

} // namespace

std::unique_ptr<Solver> guidedSolver(const Game& game, const SolverSettings& settings) {
  return std::make_unique<GuidedSolver>(game, settings);
}

} // namespace mangala
