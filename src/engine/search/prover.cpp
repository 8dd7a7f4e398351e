#include "engine/search/prover.h"

#include "engine/lead.h"
#include "engine/search/solve.h"

#include <algorithm>
#include <map>

namespace mangala {
namespace {

/// A move through the game interface costs about as much as this many nodes of a solver.
constexpr std::uint64_t nodesAMove = 5;

template <class T> T finished(const std::optional<T>& answer) {
  if (!answer) {
    throw Prover::OverBudget();
  }
  return *answer;
}

void solveWhole(Analysis& analysis) {
  if (!analysis.solve()) {
    throw Prover::OverBudget();
  }
}

} // namespace

bool needsPerfectPlay(const Condition& condition) {
  return testsFact(condition, "best") || testsFact(condition, "perfectPlay");
}

bool needsProof(const Condition& condition) {
  return needsPerfectPlay(condition) || !extremesTested(condition).empty();
}

std::uint64_t Prover::spent() const {
  // With an external engine, each node of the solver is a call, so it costs as much as a move.
  const std::uint64_t weight = game_->isExternal() ? nodesAMove : 1;
  return nodes_ + (solver_ ? weight * solver_->progress().nodes : 0);
}

void Prover::countMove() {
  nodes_ += nodesAMove;
  if (spent() > budget_) {
    throw OverBudget();
  }
}

void Prover::begin() {
  spentBefore_ += spent();
  nodes_ = 0;
  extremes_.clear();
  if (solver_) {
    solver_->forget();
  }
}

Solver& Prover::solver() {
  if (!solver_) {
    solver_ = solverFor(*game_, {.memoryBytes = std::size_t{128} << 20,
                                 .isForProofs = true,
                                 .mayGoOn = [this](auto&) { return spent() <= budget_; }});
  }
  return *solver_;
}

int Prover::valueOfExtreme(const Position& position, const Extreme& extreme) {
  if (const auto known = extremes_.find({position, extreme.name}); known != extremes_.end()) {
    return known->second;
  }
  if (game_->isSampled(position)) {
    throw Unproved{"chance has too many outcomes here to compare them all"};
  }
  if (game_->hasUnlistedMoves() && !position.awaitsChance) {
    throw Unproved{"the engine does not list every move, so they cannot all be compared", false};
  }
  std::vector<int> values;
  for (const Move& move : game_->movesToPlay(position)) {
    values.push_back(std::get<int>(valueOf(explore(position, move, {}).facts, extreme.fact)));
  }
  return extremes_[{position, extreme.name}] =
             extreme.isMost ? std::ranges::max(values) : std::ranges::min(values);
}

Outcome Prover::play(const Position& position, const Move& move, const Condition& condition) {
  nodes_ += game_->movesTriedForFacts(position);
  Outcome outcome = game_->play(position, move);
  for (const Extreme& extreme : extremesTested(condition)) {
    outcome.facts.push_back({extreme.name, valueOfExtreme(outcome.before, extreme)});
  }
  if (!needsPerfectPlay(condition)) {
    return outcome;
  }
  Analysis analysis(*game_, solver(), outcome.before);
  const std::size_t index =
      std::ranges::find(analysis.moves(), move, &MoveValue::move) - analysis.moves().begin();
  if (index == analysis.moves().size()) {
    throw Refusal("perfect play is known only of the moves that the engine lists");
  }
  const auto reaches = [&](int lead) { return finished(analysis.reaches(index, lead)); };
  if (testsFact(condition, "best")) {
    solveWhole(analysis);
    outcome.facts.push_back({"best", reaches(analysis.value().lower)});
  }
  if (testsFact(condition, "perfectPlay")) {
    std::string_view result = "loss";
    if (reaches(0)) {
      result = reaches(1) ? "win" : "draw";
    }
    outcome.facts.push_back({"perfectPlay", result});
  }
  return outcome;
}

Outcome Prover::explore(const Position& position, const Move& move, const Condition& condition) {
  countMove();
  return play(position, move, condition);
}

Position Prover::advance(const Position& position, const Move& move) {
  countMove();
  return game_->next(position, move);
}

bool Prover::canWinAtOnce(const Position& position) {
  countMove();
  return game_->mayWinAtOnce(position);
}

Move Prover::bestMove(const Position& position) {
  Analysis analysis(*game_, solver(), position);
  solveWhole(analysis);
  return finished(analysis.bestMove());
}

Move Prover::naturalMove(const Position& position) {
  Analysis analysis(*game_, solver(), position);
  solveWhole(analysis);
  // A win has the most appeal. Any other ending, or a move that lets the opponent win, has the
  // least.
  const auto appealOf = [&](const Move& move) {
    const Position after = game_->next(position, move);
    if (after.isOver()) {
      return after.winner == position.mover ? 2 : 0;
    }
    return after.mover != position.mover && winningMove(*game_, after) ? 0 : 1;
  };
  std::multimap<int, std::size_t, std::greater<>> byAppeal;
  for (std::size_t i = 0; i < analysis.moves().size(); ++i) {
    byAppeal.emplace(appealOf(analysis.moves()[i].move), i);
  }
  for (const auto& [appeal, i] : byAppeal) {
    if (finished(analysis.reaches(i, analysis.value().lower))) {
      return analysis.moves()[i].move;
    }
  }
  throw std::logic_error("no move is worth the position's value");
}

} // namespace mangala
